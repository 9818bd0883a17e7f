//! The entries of a legend: what a file writes, and what that stands for.

use crate::words::{Text, ToText};
use crate::{Point, say};

/// How the names of a start and of a goal begin.
pub const END_NAMES: [&[&str]; 2] = [
    &["start", "entrance", "entry", "source", "src", "init ", "sx", "sr", "起点", "入口"],
    &["goal", "end", "exit", "finish", "dest", "target", "ex", "gx", "tx", "er", "终点", "出口"],
];

/// What a symbol stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Role {
    Wall,
    Floor,
    Start,
    Goal,
}

impl Role {
    /// Every role.
    pub const ALL: [Self; 4] = [Self::Wall, Self::Floor, Self::Start, Self::Goal];

    /// What it is called.
    pub fn name(self) -> Text {
        say!(["role.wall", "role.floor", "role.start", "role.goal"][self as usize])
    }

    pub(super) fn is_end(self) -> bool {
        matches!(self, Self::Start | Self::Goal)
    }
}

/// A character, a number, a word or a colour that stands in the grid.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Symbol {
    /// How it is written. A colour has its English name.
    pub text: String,
    /// How many cells have it.
    pub count: usize,
    /// The first of them.
    pub first: Point,
    /// `None` if there is no telling.
    pub role: Option<Role>,
    /// The byte that stands for it while the file is read.
    pub(super) id: u8,
    /// The role that custom or the format gives it.
    pub(super) usual: Option<Role>,
    /// Whether it comes with a weight.
    pub(super) has_number: bool,
}

impl Symbol {
    pub(super) fn new(text: impl Into<String>, usual: Option<Role>) -> Self {
        Self { text: text.into(), usual, ..Self::default() }
    }

    pub(super) fn is_any_of(&self, characters: &str) -> bool {
        self.text.parse().is_ok_and(|character: char| characters.contains(character))
    }

    /// If it is a number, the part of it before the point.
    pub(super) fn number(&self) -> Option<i64> {
        let (units, fraction) = self.text.split_once('.').unwrap_or((&self.text, ""));
        if units.is_empty() { whole(fraction).map(|_| 0) } else { units.parse().ok() }
    }
}

/// A whole number, even as NumPy and spreadsheets write one: `1.`, `-1.0` or `2.55e+02`.
pub fn whole(text: &str) -> Option<i64> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (units, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len() as u32)?;
    let digits =
        if fraction.is_empty() { units.parse() } else { [units, fraction].concat().parse() };
    10_i64.checked_pow(zeros)?.checked_mul(digits.ok()?)
}

/// The most symbols, or points, that a message lists.
pub const MOST_LISTED: usize = 12;

/// The `symbols` with their counts.
pub fn tally(symbols: &[Symbol]) -> Text {
    list(symbols.iter().map(|it| quote(&it.text) + format!(" × {}", it.count)), symbols.len())
}

/// The first few `items`, of `count` in all.
pub fn list(items: impl Iterator<Item = Text>, count: usize) -> Text {
    let more = (count > MOST_LISTED).then(|| say!("reader.more", more = count - MOST_LISTED));
    Text::join(items.take(MOST_LISTED), say!("reader.comma")) + more.unwrap_or_default()
}

/// The beginning of `text`, made safe to show in a message.
pub fn quote(text: &str) -> Text {
    let escape = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    let shown: String = text.chars().take(24).map(escape).collect();
    let more = if text.chars().count() > 24 { "…" } else { "" };
    if text == " " { say!("reader.blank") } else { format!("`{shown}{more}`").to_text() }
}

/// The character that a Chinese keyboard or a word processor has dressed up, if it shows at all.
pub fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' => return None,
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '\u{3000}' | '\u{a0}' => ' ',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => character,
    })
}
