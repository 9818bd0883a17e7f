//! Text laid out for a terminal, in which a Chinese character takes two columns.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const COLUMNS: usize = 80;
const INDENT: &str = "    ";

/// `text` in lines that fit the usual width. Indented lines are pictures or code, and stay whole.
pub fn wrapped(text: &str) -> String {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while let Some(end) = first_break(rest) {
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
        }
        lines.push(rest);
    }
    lines.into_iter().flat_map(|line| [line, "\n"]).collect()
}

/// Where to end the first line, if `text` needs more than one.
fn first_break(text: &str) -> Option<usize> {
    if text.width() <= COLUMNS || text.starts_with(' ') {
        return None;
    }
    let is_wide = |letter: char| letter.width() == Some(2);
    let may_part = |before: char, after: char| match (before, after) {
        ('（' | '“', _) | (_, '，' | '。' | '、' | '；' | '：' | '？' | '）' | '”') => {
            false
        }
        (' ', _) => true,
        _ => is_wide(before) || is_wide(after),
    };
    let pairs = text.chars().zip(text.char_indices().skip(1));
    let breaks = pairs.filter(|&(before, (_, after))| may_part(before, after)).map(|pair| pair.1.0);
    // A piece of code stays whole, and so does a cell such as (3, 4).
    let is_inside = |before: &str| {
        before.matches('`').count() % 2 == 1
            || before
                .trim_end_matches(|c: char| c.is_ascii_digit() || ", ".contains(c))
                .ends_with('(')
    };
    let fitting = breaks.take_while(|&at| text[..at].trim_end().width() <= COLUMNS);
    fitting.filter(|&at| !is_inside(&text[..at])).last()
}

/// Each line of `text`, moved to the right.
pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("{INDENT}{line}").trim_end().to_owned() + "\n").collect()
}

/// Two blocks of text side by side, or one above the other if that would be too wide.
pub fn beside(left: &str, right: &str) -> String {
    let [column, rest] =
        [left, right].map(|block| block.lines().map(str::width).max().unwrap_or(0));
    if 2 * INDENT.len() + column + rest > COLUMNS {
        return format!("{left}\n{right}");
    }
    let (mut left, mut right) = (left.lines(), right.lines());
    let row = || {
        let pair = Some([left.next(), right.next()]).filter(|pair| pair != &[None, None])?;
        let [left, right] = pair.map(Option::unwrap_or_default);
        Some(format!("{left}{}{INDENT}{right}\n", " ".repeat(column - left.width())))
    };
    std::iter::from_fn(row).collect()
}
