//! What each character means.

use std::iter;

use super::sheet::{BLOCK, Sheet, lines};
use super::{Options, Weights};

/// How many characters are enough to tell what kind of grid they come from.
const SAMPLE: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Open,
    Wall,
    /// A start or a goal.
    Marker,
    /// It stands between cells. A space is one of these, except in a packed row.
    Separator,
    /// It has no place in a grid.
    Stray,
}

pub struct Legend {
    kinds: [Kind; 256],
    /// The characters whose kind comes from `--wall` or the format, and not from habit.
    fixed: Vec<u8>,
    /// Which characters the rows hold, leaving out the separators at their ends.
    seen: [bool; 256],
    /// Whether the rows are mostly digits.
    pub is_matrix: bool,
    pub weights: Option<Weights>,
}

impl Legend {
    /// Allows the characters of every kind of grid, until [`Self::narrow_to`] has seen the rows.
    pub fn new(sheet: &Sheet, options: &Options) -> Self {
        let mut legend = Self::blank(options.weights);
        legend.set(b" \t\n,;\"'", Kind::Separator);
        legend.set(b"SGEFABPsgefabp", Kind::Marker);
        legend.set(b".01", Kind::Open);
        if options.wall.is_none() {
            legend.set(&[b'#', b'%', BLOCK, b'1'], Kind::Wall);
        }
        if options.weights.is_some() {
            legend.set(b"0123456789", Kind::Open);
        }
        if let Some(walls) = &options.wall {
            legend.fix(walls.chars().filter_map(|wall| sheet.find(wall)), Kind::Wall);
            legend.fix(legend.unusual_floor(&sheet.bytes), Kind::Open);
        }
        legend
    }

    /// Here `S` and `G` are swamp and grass. Water is a wall, since it cannot be entered from land.
    pub fn of_moving_ai(sheet: &Sheet, options: &Options) -> Self {
        let mut legend = Self::blank(options.weights);
        legend.set(b" \t", Kind::Separator);
        legend.fix(*b".GS@OTW", Kind::Open);
        let walls = options.wall.as_deref().unwrap_or("@OTW");
        legend.fix(walls.chars().filter_map(|wall| sheet.find(wall)), Kind::Wall);
        legend
    }

    fn blank(weights: Option<Weights>) -> Self {
        let (kinds, seen) = ([Kind::Stray; 256], [false; 256]);
        Self { kinds, fixed: Vec::new(), seen, is_matrix: false, weights }
    }

    fn set(&mut self, bytes: &[u8], kind: Kind) {
        for &byte in bytes.iter().filter(|byte| !self.fixed.contains(byte)) {
            self.kinds[usize::from(byte)] = kind;
        }
    }

    fn fix(&mut self, bytes: impl IntoIterator<Item = u8>, kind: Kind) {
        for byte in bytes {
            self.kinds[usize::from(byte)] = kind;
            self.fixed.push(byte);
        }
    }

    /// A maze with walls of its own may have a floor of its own: the commonest other character
    /// on the lines that have walls.
    fn unusual_floor(&self, text: &[u8]) -> Option<u8> {
        let mut counts = [0; 256];
        let is_row = |line: &&[u8]| line.iter().any(|&byte| self.kind(byte) == Kind::Wall);
        let rows = lines(&text[text.len().saturating_sub(SAMPLE)..]).filter(is_row);
        rows.flatten().for_each(|&byte| counts[usize::from(byte)] += 1);
        let count = |byte: u8| counts[usize::from(byte)];
        let of_kind = |kind| (0..=u8::MAX).filter(move |&byte| self.kind(byte) == kind);
        let strays = of_kind(Kind::Stray).filter(|byte| !b"[]{}()".contains(byte));
        // Spaces count for less, as they may be there only to separate.
        let usual = of_kind(Kind::Open).map(count).sum::<usize>().max(count(b' ') / 4);
        strays.max_by_key(|&byte| count(byte)).filter(|&byte| count(byte) > usual.max(1))
    }

    /// Settles on digits or on symbols, so that one of either among the other is a mistake.
    pub fn narrow_to<'a>(&mut self, rows: impl Iterator<Item = &'a [u8]> + Clone) {
        for row in rows.clone() {
            self.trim(row).iter().for_each(|&byte| self.seen[usize::from(byte)] = true);
        }
        let sample =
            rows.flatten().filter(|&&byte| self.is_floor_or_wall(byte) || byte.is_ascii_digit());
        let (digits, symbols): (Vec<u8>, Vec<u8>) =
            sample.take(SAMPLE).partition(|byte| byte.is_ascii_digit());
        if self.weights.is_some() {
            self.is_matrix = (b'0'..=b'9').any(|digit| self.has(digit));
        } else if !digits.is_empty() && digits.len() >= symbols.len() {
            self.is_matrix = true;
            self.set(&[b'#', b'%', BLOCK, b'.'], Kind::Stray);
        } else {
            self.set(b"01", Kind::Stray);
        }
        if self.is_pacman() {
            self.set(b".", Kind::Marker);
            // A capsule, which is no obstacle.
            self.set(b"o", Kind::Open);
        }
    }

    #[inline]
    pub fn kind(&self, byte: u8) -> Kind {
        self.kinds[usize::from(byte)]
    }

    #[inline]
    pub fn is_floor_or_wall(&self, byte: u8) -> bool {
        matches!(self.kind(byte), Kind::Open | Kind::Wall)
    }

    #[inline]
    pub fn is_separator(&self, byte: u8) -> bool {
        self.kind(byte) == Kind::Separator
    }

    /// Whether the rows hold `byte`.
    pub fn has(&self, byte: u8) -> bool {
        self.seen[usize::from(byte)]
    }

    /// The characters of this kind that the rows hold.
    pub fn in_use(&self, kind: Kind) -> Vec<u8> {
        (0..=u8::MAX).filter(|&byte| self.has(byte) && self.kind(byte) == kind).collect()
    }

    pub fn is_pacman(&self) -> bool {
        !self.is_matrix && b"Pp".iter().any(|&p| self.has(p) && self.kind(p) == Kind::Marker)
    }

    /// `row` without the separators at its ends. Nothing is left of a blank row.
    pub fn trim<'a>(&self, row: &'a [u8]) -> &'a [u8] {
        let row = self.trim_end(row);
        &row[row.iter().take_while(|&&byte| self.is_separator(byte)).count()..]
    }

    pub fn trim_end<'a>(&self, row: &'a [u8]) -> &'a [u8] {
        &row[..row.len() - row.iter().rev().take_while(|&&byte| self.is_separator(byte)).count()]
    }

    /// What stands between the separators of `row`. Quotes may hold a separator, as in `' '`.
    pub fn fields<'a>(&self, mut row: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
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
                    let field = self.trim(quoted);
                    match (field, quoted) {
                        ([], b" ") => return Some(quoted),
                        ([], _) => {}
                        _ => return Some(field),
                    }
                }
            }
        })
    }
}

/// If `first` opens a string that closes on the same line of `rest`, what the string holds.
#[inline]
pub fn quoted(first: u8, rest: &[u8]) -> Option<&[u8]> {
    if !matches!(first, b'"' | b'\'') {
        return None;
    }
    let end = rest.iter().position(|&byte| byte == first || byte == b'\n')?;
    (rest[end] == first).then(|| &rest[..end])
}
