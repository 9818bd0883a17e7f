//! Which characters could be cells. That is enough to tell a row from a title.

use std::{array, iter};

use super::{header, options::Options, sheet::Sheet, symbol::Role};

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

    /// Adds the characters that stand in a clear row of the grid, or in many of its lines, unlike
    /// those of a rule under a title.
    pub fn learn(&self, lines: &mut dyn Iterator<Item = &[u8]>) -> Self {
        let (rows, mut learned) = (self.longest_run(lines), self.clone());
        let is_new =
            |byte: &u8| self.class(*byte) == Class::Other && !b"[]{}()0123456789".contains(byte);
        for byte in (0..=u8::MAX).filter(is_new) {
            let holds =
                |line: &&&[u8]| line.contains(&byte) && header::numbers(line, self.sheet).is_none();
            let holders = Vec::from_iter(rows.iter().filter(holds));
            let is_common = 3 * holders.len() >= rows.len()
                && holders.iter().any(|line| *line != holders[0])
                && holders.iter().any(|line| !is_rule(line));
            if is_common || holders.iter().any(|line| self.is_row(line)) {
                learned.classes[usize::from(byte)] = Class::Learned;
            }
        }
        learned
    }

    /// The top of the grid, which is the longest run of `lines` that are not prose.
    fn longest_run<'b>(&self, lines: &mut dyn Iterator<Item = &'b [u8]>) -> Vec<&'b [u8]> {
        let lines = lines.map(|line| self.trim(&line[..line.len().min(200)]));
        let (mut run, mut longest, mut last) = (Vec::new(), Vec::new(), &[][..]);
        for line in lines.filter(|line| !line.is_empty()).take(MOST_REMARKS + SAMPLE) {
            run.push(line);
            if self.likeness(line).has_word && !self.are_kin(last, line) {
                run.clear();
            } else if run.len() == 4 * SAMPLE {
                return run;
            } else if run.len() >= longest.len() {
                longest.clone_from(&run);
            }
            last = line;
        }
        longest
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
        let is_ideograph = |byte: &u8| matches!(unusual(byte), Some('\u{3040}'..='\u{fffd}'));
        let ideographs = Vec::from_iter(line.iter().copied().filter(is_ideograph));
        let is_word = |run: &&[u8]| run.len() > 2 && variety(run) > 2;
        let runs = line.chunk_by(|a, b| is_letter(a) && is_letter(b));
        let shown = line.iter().filter(|&&byte| !self.is_separator(byte)).count();
        let is_cell = |&&byte: &&u8| !matches!(self.class(byte), Class::Separator | Class::Other);
        let cells = match line.iter().filter(|byte| byte.is_ascii_digit()).count() {
            digits if digits == shown => digits,
            _ if header::is_label(line) => return Likeness { has_word: true, cells: 0, shown },
            _ => runs.clone().filter(|run| !is_word(run)).flatten().filter(is_cell).count(),
        };
        let has_word = runs.map(|it| variety(it) - 1).sum::<usize>() > 1
            || 2 * variety(&ideographs) > ideographs.len().max(2);
        Likeness { has_word, cells, shown }
    }

    /// Whether two lines are as long, and mix no more than a wall, a floor and two ends.
    pub fn are_kin(&self, one: &[u8], other: &[u8]) -> bool {
        let is_shared =
            |it: &u8| !self.is_separator(*it) && !it.is_ascii_digit() && other.contains(it);
        let shown = || one.iter().chain(other).copied().filter(|&byte| !self.is_separator(byte));
        one.len() == other.len()
            && one.iter().take(200).any(is_shared)
            && variety(&Vec::from_iter(shown().take(400))) <= 4
    }

    pub fn is_known(&self, text: &[u8]) -> bool {
        text.iter().all(|&byte| self.class(byte) != Class::Other)
    }

    /// Whether `line` is the same few words again and again, as in `True False True True`.
    pub fn is_wordy(&self, line: &[u8]) -> bool {
        let fields = Vec::from_iter(self.fields(&line[..line.len().min(400)]));
        let is_word = |it: &[u8]| it.iter().all(u8::is_ascii_alphabetic) && variety(it) > 2;
        let words = fields.iter().filter(|field| is_word(field)).count();
        let kinds = (0..fields.len()).filter(|&at| !fields[..at].contains(&fields[at]));
        words > 2 && 2 * kinds.count() <= words + 1
    }

    /// Whether `line` is clearly a row.
    pub fn is_row(&self, line: &[u8]) -> bool {
        let Likeness { has_word, cells, shown } = self.likeness(line);
        if has_word { self.is_wordy(line) } else { 2 * cells > shown }
    }
}

/// What a line looks like.
pub struct Likeness {
    /// Three letters together, two pairs or two Chinese characters, that differ as `XOOX` do not.
    pub has_word: bool,
    /// How many of its characters are cells. If it has nothing but digits, they all are.
    pub cells: usize,
    /// How many are not separators.
    pub shown: usize,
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

/// If `first` opens a string that closes on the same line of `rest`, what the string holds.
#[inline]
pub fn quoted(first: u8, rest: &[u8]) -> Option<&[u8]> {
    let rest = matches!(first, b'"' | b'\'').then_some(rest)?;
    let end = rest.iter().position(|&byte| byte == first || byte == b'\n')?;
    (rest[end] == first).then(|| &rest[..end])
}
