//! What the text around a grid says about it: its size and its ends.

use super::ends::{Role, Written};
use super::error::rows_and_columns;
use super::layout::Layout;
use super::{ReadError, sheet::Sheet, sheet::lines};
use crate::maze::check_size;

/// How Deng's files begin.
const DENG: &str = "laby size";

/// A size that a file claims.
#[derive(Clone, Copy)]
pub struct Size<'a> {
    /// The text that makes the claim.
    pub text: &'a [u8],
    pub sides: [usize; 2],
    /// Whether the height is known to come first. Online judges use both orders.
    pub is_ordered: bool,
}

impl<'a> Size<'a> {
    /// Reads `5 7`, `5 x 7`, `5` for a square, or any of them after Deng's `Laby Size =`.
    pub fn of_line(line: &'a [u8], sheet: &Sheet) -> Option<Self> {
        let text = (line.len() < 80).then(|| sheet.text(line).to_ascii_lowercase())?;
        let numbers = text.strip_prefix(DENG).map_or(&*text, |it| it.trim_matches([' ', '=', ':']));
        let fields = numbers.split([' ', '\t', ',', ';', '"', 'x', '×', '*']);
        let side = |field: &str| number(field).filter(|_| !field.starts_with('0'));
        let sides: Option<Vec<_>> = fields.filter(|it| !it.is_empty()).map(side).collect();

        let sides = match sides?[..] {
            [side] if numbers.bytes().all(|byte| byte.is_ascii_digit()) => [side, side],
            [first, second] => [first, second],
            _ => return None,
        };
        Some(Self { text: line, sides, is_ordered: false })
    }

    /// The width that goes with `height`, if either side is that.
    pub fn width_for(&self, height: usize) -> Option<usize> {
        match self.sides {
            [first, second] if first == height => Some(second),
            [first, second] if second == height && !self.is_ordered => Some(first),
            _ => None,
        }
    }

    pub fn check_limit(&self, sheet: &Sheet) -> Result<(), ReadError> {
        check_size(self.sides[0], self.sides[1]).map_err(|error| sheet.error(self.text, error))
    }

    pub fn check(&self, height: usize, width: usize, sheet: &Sheet) -> Result<(), ReadError> {
        if self.width_for(height) == Some(width) {
            return Ok(());
        }
        let ([first, second], found) = (self.sides, rows_and_columns(height, width));
        let message = format!(
            "this reads as a size of {first} × {second}, but the grid has {found}; correct one of them"
        );
        Err(sheet.error(self.text, message))
    }
}

/// Digits as a number. One too large for the machine is still over every limit.
pub fn number(digits: &str) -> Option<usize> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// The ends that are written out above or below the rows, as in `Start = (2, 1)`.
pub fn ends(layout: &Layout) -> Vec<Written> {
    const NAMES: [(Role, &[&str]); 2] = [
        (Role::Start, &["start", "entrance", "entry", "source", "src", "起点", "入口"]),
        (Role::Goal, &["goal", "end", "exit", "finish", "dest", "target", "终点", "出口"]),
    ];
    let texts = layout.around.map(|part| layout.sheet.text(part).to_ascii_lowercase());
    let is_dengs =
        lines(texts[0].as_bytes()).any(|it| it.trim_ascii().starts_with(DENG.as_bytes()));
    let find = |role, name: &str| {
        layout.around.iter().zip(&texts).find_map(|(part, text)| {
            let (at, numbers) = named_pair(name, text)?;
            Some(Written { role, numbers, is_dengs, place: layout.sheet.place(&part[at..]) })
        })
    };
    NAMES
        .iter()
        .filter_map(|(role, names)| names.iter().find_map(|name| find(*role, name)))
        .collect()
}

/// The first two numbers in `text` to follow `name`, and how many characters precede the name.
fn named_pair(name: &str, text: &str) -> Option<(usize, [usize; 2])> {
    let mentions = text.match_indices(name).map(|(at, _)| text.split_at(at));
    let mut words =
        mentions.filter(|(before, _)| !before.ends_with(|c: char| c.is_ascii_alphabetic()));
    words.find_map(|(before, word)| pair(after_name(word)).map(|it| (before.chars().count(), it)))
}

/// What follows the name that `text` opens with, as in `start_pos` or C's `start[2]`.
fn after_name(text: &str) -> &str {
    // A limit keeps a text of nothing but names from being read once for each of them.
    let name = text.chars().take(30).take_while(|&c| c.is_alphabetic() || c == '_');
    let rest = &text[name.map(char::len_utf8).sum()..];
    ["[2]", "[]"].iter().find_map(|size| rest.strip_prefix(size)).unwrap_or(rest)
}

/// The two numbers that `text` opens with, if only punctuation comes before them.
fn pair(text: &str) -> Option<[usize; 2]> {
    let mut rest = text;
    let mut next = |punctuation: &str| {
        // A line may break after a bracket or a comma, as in JSON, but not between other numbers.
        while let Some(after) = rest.strip_prefix(|c| punctuation.contains(c)) {
            rest = if rest.starts_with(['[', ',']) { after.trim_start() } else { after };
        }
        let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        rest = after;
        number(digits)
    };
    Some([next(" \t=:\"'([{,;")?, next(" \t,;")?])
}
