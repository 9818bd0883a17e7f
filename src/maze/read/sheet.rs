//! Text with one byte a character and one kind of line end.
//!
//! The later stages pass slices of it around, and a slice is enough to find a line and a column.

use std::{io::BufRead, iter};

use super::{Options, Place, ReadError, meter::Meter};
use crate::maze::MAX_CELLS;

/// The byte that stands for `█`.
pub const BLOCK: u8 = 128;

/// The byte that stands for a character that could not be decoded, or for one too many.
const UNKNOWN: u8 = 129;

#[derive(Clone)]
pub struct Sheet {
    pub bytes: Vec<u8>,
    /// The characters beyond ASCII. The byte `BLOCK + n` stands for the nth.
    wide: Vec<char>,
    /// Whether the last character was `\r`, which a `\n` may still join.
    after_return: bool,
    meter: Meter,
}

impl Sheet {
    pub fn new(options: &Options) -> Self {
        let wide = vec!['█', char::REPLACEMENT_CHARACTER];
        let mut sheet =
            Self { bytes: Vec::new(), wide, after_return: false, meter: Meter::default() };
        // Walls get their bytes first, in case a long title uses up the rest.
        for wall in options.wall.iter().flat_map(|walls| walls.chars()) {
            sheet.admit(wall);
        }
        sheet
    }

    /// Adds the next part of the text. It stops early at what can be no maze.
    pub fn push(&mut self, text: &str) -> Result<(), ReadError> {
        if text.contains('\0') {
            return Err(ReadError::new("this is not text; save it as UTF-8 text, CSV or PNG"));
        }
        for (index, mut part) in text.split('\r').enumerate() {
            if index > 0 {
                self.bytes.push(b'\n');
                self.after_return = true;
            }
            if self.after_return && !part.is_empty() {
                part = part.strip_prefix('\n').unwrap_or(part);
                self.after_return = false;
            }
            self.push_without_returns(part);
        }
        if self.meter.is_over(&self.bytes, MAX_CELLS) {
            let millions = MAX_CELLS / 1_000_000;
            let message = format!("this is over the limit of {millions} million cells");
            return Err(ReadError::new(message));
        }
        Ok(())
    }

    fn push_without_returns(&mut self, text: &str) {
        if text.is_ascii() {
            return self.bytes.extend_from_slice(text.as_bytes());
        }
        // The byte-order mark and the zero-width space take up no column.
        for character in text.chars().filter(|it| !matches!(it, '\u{feff}' | '\u{200b}')) {
            let byte = self.admit(character);
            self.bytes.push(byte);
        }
    }

    fn admit(&mut self, character: char) -> u8 {
        if let Some(byte) = self.find(character) {
            return byte;
        }
        let Ok(byte) = u8::try_from(usize::from(BLOCK) + self.wide.len()) else { return UNKNOWN };
        self.wide.push(character);
        byte
    }

    /// The byte that stands for `character`, if it has one.
    pub fn find(&self, character: char) -> Option<u8> {
        match plain(character) {
            plain if plain.is_ascii() => Some(plain as u8),
            wide => self.wide.iter().position(|&it| it == wide).map(|index| BLOCK + index as u8),
        }
    }

    pub fn character(&self, byte: u8) -> char {
        let wide = byte.checked_sub(BLOCK).and_then(|index| self.wide.get(usize::from(index)));
        wide.copied().unwrap_or(byte.into())
    }

    pub fn text(&self, part: &[u8]) -> String {
        part.iter().map(|&byte| self.character(byte)).collect()
    }

    /// The beginning of `part`, made safe to show in a message.
    pub fn quote(&self, part: &[u8]) -> String {
        let shown = self.text(&part[..part.len().min(24)]);
        let escape = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
        let shown: String = shown.chars().map(escape).collect();
        format!("`{shown}{}`", if part.len() > 24 { "…" } else { "" })
    }

    /// Where `part`, a slice of this sheet, begins.
    pub fn offset(&self, part: &[u8]) -> usize {
        part.as_ptr().addr() - self.bytes.as_ptr().addr()
    }

    /// Where `part`, a slice of this sheet, ends.
    pub fn end(&self, part: &[u8]) -> usize {
        self.offset(part) + part.len()
    }

    pub fn place(&self, part: &[u8]) -> Place {
        let before = &self.bytes[..self.offset(part)];
        let column = 1 + before.iter().rev().take_while(|&&byte| byte != b'\n').count();
        let ended = &before[..before.len() + 1 - column];
        Place { line: 1 + lines(ended).count(), column }
    }

    pub fn error(&self, part: &[u8], message: impl ToString) -> ReadError {
        self.place(part).error(message)
    }
}

/// The lines of `text`, without their ends.
pub fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    iter::from_fn(move || {
        let rest = text;
        // This is the standard library's fast search for a byte.
        let length = text.skip_until(b'\n').ok().filter(|&length| length > 0)?;
        Some(rest[..length].strip_suffix(b"\n").unwrap_or(rest))
    })
}

/// The ASCII character that a Chinese keyboard or a word processor has dressed up.
fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '\u{3000}' | '\u{a0}' => ' ',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => character,
    }
}
