//! Text with one byte a character and one kind of line end.
//!
//! The later stages pass slices of it around, and a slice is enough to find a line and a column.

use std::{io::BufRead, iter};

use crate::maze::read::{Place, ReadError, error::Result, symbol::plain};
use crate::{maze::MAX_CELLS, say, words::Text};

/// The bytes from here up are left for symbols of more than one character.
pub const FIRST_WORD: u8 = 224;

/// The characters beyond ASCII that every sheet has. The first stands for what could not be
/// decoded, and the second for the ideographs of a long title, which leave room for the grid's.
const RESERVED: &str = "\u{fffd}字█起点入口终出";

#[derive(Clone)]
pub struct Sheet {
    pub bytes: Vec<u8>,
    /// The characters beyond ASCII. The byte `128 + n` stands for the nth.
    wide: Vec<char>,
    /// Whether the last character was `\r`, which a `\n` may still join.
    after_return: bool,
    /// How many bytes have been measured, and the fewest cells that they can hold.
    measured: (usize, usize),
}

impl Sheet {
    pub fn new() -> Self {
        let wide = RESERVED.chars().collect();
        Self { bytes: Vec::new(), wide, after_return: false, measured: (0, 0) }
    }

    /// Adds the next part of the text. It stops early at what can be no maze.
    pub fn push(&mut self, text: &str) -> Result<()> {
        if text.contains('\0') {
            return Err(say!("reader.not-text").into());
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
            if part.is_ascii() {
                self.bytes.extend_from_slice(part.as_bytes());
            } else {
                part.chars().filter_map(plain).for_each(|character| self.push_char(character));
            }
        }
        // Titles look like cells from here, so they get a hundredth to spare until the exact check.
        let (allowed, (bytes, cells)) = (MAX_CELLS + MAX_CELLS / 100, &mut self.measured);
        if self.bytes.len() > allowed {
            *cells += self.bytes[*bytes..].chunks(1 << 16).map(fewest_cells_in).sum::<usize>();
            *bytes = self.bytes.len();
        }
        match *cells > allowed {
            true => Err(say!("reader.too-long", millions = MAX_CELLS / 1_000_000).into()),
            false => Ok(()),
        }
    }

    fn push_char(&mut self, character: char) {
        let byte = self.find(character).unwrap_or_else(|| match 128 + self.wide.len() as u8 {
            FIRST_WORD => 128,
            200.. if ('一'..='鿿').contains(&character) => 129,
            next => {
                self.wide.push(character);
                next
            }
        });
        self.bytes.push(byte);
    }

    /// The byte that stands for `character`, if it has one.
    pub fn find(&self, character: char) -> Option<u8> {
        let wide = || self.wide.iter().position(|&it| it == character).map(|at| 128 + at as u8);
        if character.is_ascii() { Some(character as u8) } else { wide() }
    }

    pub fn character(&self, byte: u8) -> char {
        let wide = byte.checked_sub(128).and_then(|index| self.wide.get(usize::from(index)));
        wide.copied().unwrap_or(byte.into())
    }

    pub fn text(&self, part: &[u8]) -> String {
        part.iter().map(|&byte| self.character(byte)).collect()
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
        Place { line: 1 + lines(&before[..before.len() + 1 - column]).count(), column }
    }

    pub fn error(&self, part: &[u8], message: Text) -> ReadError {
        ReadError::new(self.place(part), message)
    }
}

/// How many separated numbers or words there are, or else how many symbols. Eight bytes hold any
/// cell: five digits, a comma, a space and a share of the brackets.
fn fewest_cells_in(text: &[u8]) -> usize {
    let is_gap = |byte: u8| matches!(byte, b' ' | b',' | b';' | b'\t');
    let is_filler = |byte: u8| is_gap(byte) | matches!(byte, b'\n' | b'"' | b'\'');
    let pairs = text.iter().zip(&text[1..]);
    let words: u32 = pairs.map(|(&a, &b)| u32::from(a.is_ascii_alphanumeric() & is_gap(b))).sum();
    let symbols: u32 = text.iter().map(|&byte| u32::from(!is_filler(byte))).sum();
    // So many blanks in a row can only be open cells, with at most a gap or a line end each.
    let most_bytes = if text.trim_ascii_start().is_empty() { 2 } else { 8 };
    (text.len() / most_bytes).max(if words > 0 { words } else { symbols } as usize)
}

/// Lines of a sheet, which can be gone through again.
pub trait Lines<'a>: Iterator<Item = &'a [u8]> + Clone {}

impl<'a, T: Iterator<Item = &'a [u8]> + Clone> Lines<'a> for T {}

/// The lines of `text`, without their ends.
pub fn lines(mut text: &[u8]) -> impl Lines<'_> {
    iter::from_fn(move || {
        let rest = text;
        // This is the standard library's fast search for a byte.
        let length = text.skip_until(b'\n').ok().filter(|&length| length > 0)?;
        Some(rest[..length].strip_suffix(b"\n").unwrap_or(rest))
    })
}
