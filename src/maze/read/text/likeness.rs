//! Telling a row from prose, and learning the symbols of the rows.

use super::alphabet::{Alphabet, Class, MOST_REMARKS, SAMPLE};
use super::{header, mentions};
use crate::maze::read::symbol::whole;

/// What a line looks like.
pub struct Likeness {
    /// Three letters together, two pairs or two Chinese characters, that differ as `XOOX` do not.
    pub has_word: bool,
    /// How many of its characters are cells. If it has nothing but digits, they all are.
    pub cells: usize,
    /// How many are not separators.
    pub shown: usize,
}

impl<'a> Alphabet<'a> {
    /// Adds the symbols that recur in the grid, which is the longest run of `lines` that are not prose.
    pub fn learn(&self, lines: &mut dyn Iterator<Item = &'a [u8]>) -> Self {
        let lines = lines.map(|line| self.trim(&line[..line.len().min(200)]));
        let lines = Vec::from_iter(lines.filter(|it| !it.is_empty()).take(MOST_REMARKS + SAMPLE));
        let is_prose = |line| self.likeness(line).has_word;
        let runs = lines.chunk_by(|a, b| !is_prose(a) && !is_prose(b) || self.are_kin(a, b));
        let rows = runs.max_by_key(|run| run.len()).unwrap_or_default().iter().take(4 * SAMPLE);
        let rows = rows.filter(|row| header::numbers(row, self.sheet).is_none());
        let rows = Vec::from_iter(rows.map(|&row| (row, self.symbols(row))));
        let mut learned = self.clone();
        for symbol in distinct(rows.iter().flat_map(|row| &row.1)) {
            let holders = rows.iter().filter(|row| row.1.contains(symbol)).map(|row| row.0);
            // The rule under a title has its sign to itself, even if it is drawn twice.
            let recurs = 3 * holders.clone().count() >= rows.len()
                && distinct(holders.clone()).len() > 1
                && !holders.clone().all(is_rule);
            match **symbol {
                [b'0'..=b'9' | b'[' | b']' | b'{' | b'}' | b'(' | b')'] => {}
                [byte] if recurs && self.class(byte) == Class::Other => {
                    learned.classes[usize::from(byte)] = Class::Learned
                }
                [_, _, ..] if recurs && learned.words.len() < SAMPLE => learned.words.push(symbol),
                _ => {}
            }
        }
        learned
    }

    /// The words and numbers that are set apart in `line`, and each of its other characters.
    fn symbols<'b>(&self, line: &'b [u8]) -> Vec<&'b [u8]> {
        let has_gaps = self.fields(line).nth(1).is_some();
        let step = |field: &[u8]| if has_gaps && is_word(field) { field.len() } else { 1 };
        self.fields(line).flat_map(|field| field.chunks(step(field))).take(200).collect()
    }

    /// Whether two lines are as long, and mix no more than a wall, a floor and two ends.
    pub fn are_kin(&self, one: &[u8], other: &[u8]) -> bool {
        let (one, other) = (self.symbols(one), self.symbols(other));
        one.len() == other.len()
            && one.iter().any(|symbol| !symbol[0].is_ascii_digit() && other.contains(symbol))
            && distinct(one.iter().chain(&other)).len() <= 4
    }

    pub fn likeness(&self, line: &[u8]) -> Likeness {
        // A learned word is one cell, and no prose.
        let fields = self.fields(&line[..line.len().min(1000)]);
        let fields = fields.map(|field| if self.words.contains(&field) { b"0" } else { field });
        let text = Vec::from_iter(fields).join(&b' ');
        let unusual =
            |&byte: &u8| (!self.is_floor_or_wall(byte)).then(|| self.sheet.character(byte));
        let is_letter =
            |byte: &u8| matches!(unusual(byte), Some('a'..='z' | 'A'..='Z' | 'À'..='\u{1fff}'));
        // The scripts of East Asia, and the mark of a byte that is not UTF-8.
        let is_ideograph = |byte: &u8| matches!(unusual(byte), Some('\u{3040}'..='\u{fffd}'));
        let ideographs = Vec::from_iter(text.iter().copied().filter(is_ideograph));
        let runs = text.chunk_by(|a, b| is_letter(a) && is_letter(b));
        let shown = text.iter().filter(|&&byte| !self.is_separator(byte)).count();
        let is_cell = |&&byte: &&u8| !matches!(self.class(byte), Class::Separator | Class::Other);
        let cells = match text.iter().filter(|byte| byte.is_ascii_digit()).count() {
            digits if digits == shown => digits,
            _ if mentions::is_label(line) => return Likeness { has_word: true, cells: 0, shown },
            _ => runs.clone().filter(|run| variety(run) < 3).flatten().filter(is_cell).count(),
        };
        let has_word = runs.map(|run| variety(run) - 1).sum::<usize>() > 1
            || 2 * variety(&ideographs) > ideographs.len().max(2);
        Likeness { has_word, cells, shown }
    }

    /// Whether `line` is clearly a row.
    pub fn is_row(&self, line: &[u8]) -> bool {
        let Likeness { has_word, cells, shown } = self.likeness(line);
        !has_word && 2 * cells > shown
    }
}

/// Whether `field` is one symbol, as `True` and `-1` are, and not a few cells side by side.
fn is_word(field: &[u8]) -> bool {
    field.iter().all(u8::is_ascii_alphabetic) && variety(field) > 2
        || str::from_utf8(field).is_ok_and(|text| whole(text).is_some()) && variety(field) > 1
}

/// Each of the `items` once.
fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    items.for_each(|item| seen.extend(Some(item).filter(|item| !seen.contains(item))));
    seen
}

/// How many characters of `text` are new. Bytes that stand for many, as 128 and 129 do, always are.
fn variety(text: &[u8]) -> usize {
    let is_new = |&at: &usize| matches!(text[at], 128 | 129) || !text[..at].contains(&text[at]);
    (0..text.len()).filter(is_new).count()
}

/// Whether `line` is one sign again and again.
pub fn is_rule(line: &[u8]) -> bool {
    line.len() > 2 && line.iter().all(|&byte| byte == line[0])
}
