//! Which characters could be cells. That is enough to tell a row from a title.

use std::{array, iter};

use super::{options::Options, sheet::Sheet, symbol::Role};

/// How many rows are enough to show how all of them are written.
pub const SAMPLE: usize = 16;

/// How many lines may stand above a grid, or below it.
pub const MOST_REMARKS: usize = 1000;

/// What a spreadsheet puts between cells.
pub const DELIMITERS: &[u8] = b",;\t";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Wall,
    Floor,
    /// It stands in the rows, but its role is still to be found.
    Learned,
    /// A start or a goal.
    Marker,
    /// It stands between cells. A space is one of these, except in a packed row.
    Separator,
    Other,
}

#[derive(Clone)]
pub struct Alphabet<'a> {
    pub sheet: &'a Sheet,
    pub options: &'a Options,
    classes: [Class; 256],
}

/// The meaning that a character has by custom.
pub fn usual_role(character: char, options: &Options) -> Option<Role> {
    match character {
        '0'..='9' if options.weights.is_some() => Some(Role::Floor),
        '1' if options.wall.is_some() => Some(Role::Floor),
        '#' | '%' | '█' | '1' if options.wall.is_none() => Some(Role::Wall),
        '.' | '0' | ' ' => Some(Role::Floor),
        'S' | 'A' | 'P' | 's' | 'a' | 'p' => Some(Role::Start),
        'G' | 'E' | 'F' | 'B' | 'g' | 'e' | 'f' | 'b' => Some(Role::Goal),
        _ => None,
    }
}

impl<'a> Alphabet<'a> {
    /// The usual characters, and those that the options name.
    pub fn new(sheet: &'a Sheet, options: &'a Options) -> Self {
        let class = |role| [Class::Wall, Class::Floor, Class::Marker, Class::Marker][role as usize];
        let mut classes = array::from_fn(|byte| match sheet.character(byte as u8) {
            ' ' | '\t' | '\n' | ',' | ';' | '"' | '\'' => Class::Separator,
            other => usual_role(other, options).map_or(Class::Other, class),
        });
        for role in Role::ALL {
            let named = options
                .named(role, |it| it.len() > 2 && it.bytes().all(|it| it.is_ascii_alphabetic()));
            let bytes = named.iter().filter_map(|symbol| sheet.find(symbol.parse().ok()?));
            bytes.filter(|&it| it != b' ').for_each(|it| classes[usize::from(it)] = class(role));
        }
        Self { sheet, options, classes }
    }

    /// Adds the characters of the first of `lines` that look like rows.
    pub fn learn<'b>(mut self, lines: impl Iterator<Item = &'b [u8]>) -> Self {
        let (usual, mut sample, mut rows) = (self.clone(), Vec::new(), Vec::new());
        let lines = lines.map(|line| usual.trim(&line[..line.len().min(400)]));
        for line in lines.filter(|line| !line.is_empty()).take(MOST_REMARKS + SAMPLE) {
            sample.push(line);
            // Thin walls have two kinds of row, so there it takes four lines to see each twice.
            for window in [2, 4].into_iter().filter_map(|it| sample.rchunks_exact(it).next()) {
                self = self.widened_by(window).unwrap_or(self);
            }
            rows.extend(self.is_row(line).then(|| if self.is_wordy(line) { &[] } else { line }));
            if rows.len() == SAMPLE {
                break;
            }
        }
        self.admit(rows.concat().into_iter().filter(|byte| !byte.is_ascii_digit()));
        self
    }

    /// The alphabet with the few characters that the `lines` repeat, if that makes rows of them.
    fn widened_by(&self, lines: &[&[u8]]) -> Option<Self> {
        let mut unknown = lines.concat();
        // A line of one sign may be only a rule under a title.
        let is_mixed = |byte: u8| lines.iter().any(|it| it.contains(&byte) && !is_rule(it));
        unknown.retain(|&byte| self.class(byte) == Class::Other && is_mixed(byte));
        unknown.sort_unstable();
        let runs = Vec::from_iter(unknown.chunk_by(|a, b| a == b));
        let is_shared = |byte: &u8| lines.iter().filter(|line| line.contains(byte)).count() > 1;
        let is_kin =
            |line: &&[u8]| self.fields(line).flatten().any(is_shared) && !self.is_wordy(line);
        let is_varied = lines.iter().any(|line| line != &lines[0]);
        let is_grid =
            is_varied && runs.iter().any(|it| is_shared(&it[0])) && lines.iter().all(is_kin);
        let mut wider = is_grid.then(|| self.clone())?;
        wider.admit(runs.iter().filter(|run| run.len() > 2).map(|run| run[0]));
        lines.iter().all(|line| wider.is_row(line)).then_some(wider)
    }

    fn admit(&mut self, bytes: impl Iterator<Item = u8>) {
        for byte in bytes.filter(|byte| !b"[]{}()".contains(byte)) {
            if self.class(byte) == Class::Other {
                self.classes[usize::from(byte)] = Class::Learned;
            }
        }
    }

    #[inline]
    pub fn class(&self, byte: u8) -> Class {
        self.classes[usize::from(byte)]
    }

    pub fn is_floor_or_wall(&self, byte: u8) -> bool {
        matches!(self.class(byte), Class::Floor | Class::Wall | Class::Learned)
    }

    pub fn may_be_wall(&self, byte: u8) -> bool {
        matches!(self.class(byte), Class::Wall | Class::Learned)
    }

    #[inline]
    pub fn is_separator(&self, byte: u8) -> bool {
        self.class(byte) == Class::Separator
    }

    /// `row` without the separators at its ends. Nothing is left of a blank row.
    pub fn trim<'b>(&self, row: &'b [u8]) -> &'b [u8] {
        let row = self.trim_end(row);
        &row[row.iter().take_while(|&&byte| self.is_separator(byte)).count()..]
    }

    pub fn trim_end<'b>(&self, row: &'b [u8]) -> &'b [u8] {
        &row[..row.len() - row.iter().rev().take_while(|&&byte| self.is_separator(byte)).count()]
    }

    /// What stands between the separators of `row`. Quotes may hold a separator, as in `' '`.
    pub fn fields<'b>(&self, mut row: &'b [u8]) -> impl Iterator<Item = &'b [u8]> + Clone {
        iter::from_fn(move || {
            loop {
                let (&first, rest) = row.split_first()?;
                if !self.is_separator(first) {
                    let length = row.iter().take_while(|&&byte| !self.is_separator(byte)).count();
                    return row.split_off(..length);
                }
                row = rest;
                if let Some(quoted) = quoted(first, rest) {
                    row = &rest[quoted.len() + 1..];
                    let field = if quoted == b" " { quoted } else { self.trim(quoted) };
                    if !field.is_empty() {
                        return Some(field);
                    }
                }
            }
        })
    }

    pub fn likeness(&self, line: &[u8]) -> Likeness {
        let line = &line[..line.len().min(1000)];
        let unusual =
            |&byte: &u8| (!self.is_floor_or_wall(byte)).then(|| self.sheet.character(byte));
        let is_letter =
            |byte: &u8| matches!(unusual(byte), Some('a'..='z' | 'A'..='Z' | 'À'..='\u{1fff}'));
        // The scripts of East Asia, and the mark of a byte that is not UTF-8.
        let is_ideograph = |byte: &&u8| matches!(unusual(byte), Some('\u{3040}'..='\u{fffd}'));
        let runs = line.chunk_by(|a, b| is_letter(a) && is_letter(b));
        // `OOO` is more likely three zeros than a word.
        let is_word = |run: &&[u8]| run.len() >= 3 && run.iter().any(|&letter| letter != run[0]);
        let has_word =
            runs.clone().any(|it| is_word(&it)) || line.iter().filter(is_ideograph).count() > 1;

        let shown = line.iter().filter(|&&byte| !self.is_separator(byte)).count();
        let is_cell = |&&byte: &&u8| !matches!(self.class(byte), Class::Separator | Class::Other);
        let cells = match line.iter().filter(|byte| byte.is_ascii_digit()).count() {
            digits if digits == shown => digits,
            _ => runs.filter(|run| !is_word(run)).flatten().filter(is_cell).count(),
        };
        Likeness { has_word, is_mostly_cells: 2 * cells > shown, cells, shown }
    }

    /// Whether `line` is the same few words again and again, as in `True False True True`.
    pub fn is_wordy(&self, line: &[u8]) -> bool {
        let mut fields = Vec::from_iter(self.fields(&line[..line.len().min(400)]));
        let is_word = |it: &[u8]| {
            it.len() > 2 && it.iter().all(u8::is_ascii_alphabetic) && !it[1..].contains(&it[0])
        };
        let words = fields.iter().filter(|field| is_word(field)).count();
        fields.sort_unstable();
        fields.dedup();
        words > 2 && 2 * fields.len() <= words + 1
    }

    /// Whether `line` is clearly a row.
    pub fn is_row(&self, line: &[u8]) -> bool {
        let likeness = self.likeness(line);
        likeness.is_mostly_cells && !likeness.has_word || likeness.has_word && self.is_wordy(line)
    }
}

/// What a line looks like.
pub struct Likeness {
    /// Three letters together, or two Chinese characters.
    pub has_word: bool,
    pub is_mostly_cells: bool,
    /// How many of its characters are cells. If it has nothing but digits, they all are.
    pub cells: usize,
    /// How many are not separators.
    pub shown: usize,
}

/// Whether `line` is one sign again and again.
pub fn is_rule(line: &[u8]) -> bool {
    line.len() > 2 && line.iter().all(|&byte| byte == line[0])
}

/// If `first` opens a string that closes on the same line of `rest`, what the string holds.
#[inline]
pub fn quoted(first: u8, rest: &[u8]) -> Option<&[u8]> {
    let rest = matches!(first, b'"' | b'\'').then_some(rest)?;
    let end = rest.iter().position(|&byte| byte == first || byte == b'\n')?;
    (rest[end] == first).then(|| &rest[..end])
}
