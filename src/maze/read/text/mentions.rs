//! Ends that the words or the code round a grid give, as in `Start = (2, 1)`.

use super::header::{DENG, number};
use super::sheet::Sheet;
use crate::maze::read::cells::{Ends, Written};
use crate::maze::read::symbol::END_NAMES;

/// The ends in the text `around` the rows. In the `remarks` among it, they need no names.
pub fn ends(around: [&[u8]; 2], remarks: &[&[u8]], sheet: &Sheet) -> Ends {
    let texts = around.map(|part| sheet.text(part).to_ascii_lowercase());
    let is_dengs = texts[0].lines().any(|line| line.trim_start().starts_with(DENG));
    let named = |end: usize, read: &dyn Fn(&str) -> Option<Option<[usize; 2]>>| {
        let places = END_NAMES[end].iter().flat_map(|name| [(name, 0), (name, 1)]);
        places.into_iter().find_map(|(name, part)| {
            let (at, numbers) = after_name(name, &texts[part], read)?;
            Some(Written { is_dengs, ..Written::new(numbers, sheet.place(&around[part][at..])) })
        })
    };
    let lettered = |end: usize| {
        let letters = [&b"Ss"[..], b"GEFTgeft"][end];
        let line = remarks.iter().find(|line| is_label(line) && letters.contains(&line[0]))?;
        Some(Written::new(pair(&sheet.text(&line[1..]))?, sheet.place(line)))
    };
    let found = [0, 1].map(|end| named(end, &|rest| pair(rest).map(Some)).or(lettered(end)));
    match (found, two_points(remarks, sheet)) {
        ([None, _], Some(both)) => both.map(Some),
        ([Some(start), None], Some([_, goal])) => [Some(start), Some(goal)],
        // Beside a start, a goal that code works out must not pass for the corner.
        ([Some(start), None], None) => {
            [Some(start), named(1, &|it| is_formula(it).then_some(None))]
        }
        _ => found,
    }
}

/// Whether `line` is a letter and some numbers, as in `S: 1 1` or `G = (3, 3)`.
pub fn is_label(line: &[u8]) -> bool {
    let [b'A'..=b'z', rest @ .., b'0'..=b'9' | b')'] = line else { return false };
    matches!(rest.trim_ascii_start(), [b':' | b'=' | b'(', ..])
        && rest.iter().any(|byte| b" ,".contains(byte))
}

/// Whether a `line` of code is like `solve(m, (0, 0), (2, 0))`, `solve(maze, 0, 0, 2, 0)` or
/// `start, goal = (0, 0), (2, 0)`.
pub fn may_pass_ends(line: &[u8]) -> bool {
    let shown = Vec::from_iter(line.iter().copied().filter(|&byte| byte != b' '));
    shown.windows(4).any(|it| matches!(it, [b'a'..=b'z', b',', b'(' | b'[', b'0'..=b'9']))
        || shown.windows(6).any(|it| matches!(it.split_at(5), (b"maze," | b"grid,", [b'0'..=b'9'])))
        || shown.starts_with(b"start,")
}

/// Just two points in one of the `remarks`, or in them all, whatever the words round them.
fn two_points<'a>(remarks: &[&'a [u8]], sheet: &Sheet) -> Option<[Written; 2]> {
    let points = |line: &&'a [u8]| {
        let text = sheet.text(line);
        // `May 1, 2024` is no point.
        let is_point =
            |it: &&str| it.ends_with([')', ']']) || it.contains(',') && !it.contains(", ");
        let mut points = Vec::new();
        for piece in text.split_inclusive(|c| !"0123456789, ".contains(c)).filter(is_point) {
            let numbers =
                Vec::from_iter(piece.split(|c: char| !c.is_ascii_digit()).flat_map(number));
            points.extend(numbers.as_chunks().0.iter().take(3).map(|&it| (it, *line)));
        }
        points
    };
    let mut groups = remarks.iter().map(points).chain([remarks.iter().flat_map(points).collect()]);
    let two: [_; 2] = groups.find_map(|points| points.try_into().ok())?;
    Some(two.map(|(numbers, line)| Written::new(numbers, sheet.place(line))))
}

/// The first thing that can be `read` after `name` in `text`, and how many characters precede the name.
fn after_name<T>(name: &str, text: &str, read: &dyn Fn(&str) -> Option<T>) -> Option<(usize, T)> {
    text.match_indices(name).find_map(|(at, _)| {
        let (before, (word, rest)) = (&text[..at], split_word(&text[at..]));
        // `start_pos` is a start, but `example` is no `ex`. C writes the length of `start[2]`.
        let is_name = !before.ends_with(|c: char| c.is_ascii_alphabetic())
            && (name.len() > 2 || word == name);
        let rest = ["[2]", "[]"].iter().find_map(|size| rest.strip_prefix(size)).unwrap_or(rest);
        read(rest).filter(|_| is_name).map(|found| (before.chars().count(), found))
    })
}

/// A limit keeps a text of nothing but names from being read once for each of them.
fn split_word(text: &str) -> (&str, &str) {
    let word = text.chars().take(30).take_while(|&c| c.is_alphabetic() || c == '_');
    text.split_at(word.map(char::len_utf8).sum())
}

/// Whether `text` sets a point by a formula, other than the far corner's `(n - 1, m - 1)`.
fn is_formula(text: &str) -> bool {
    let line = String::from_iter(text.chars().take(100).take_while(|&c| c != '\n'));
    line.trim_start().starts_with("= (") && line.matches('-').count() != 2
}

/// The two numbers that follow a name. A few words may lead to the first, as in `= new Point(2, 0)`,
/// but only the name of an axis to the second, as in `at row 2, column 0` or `= 2; int sy = 0`.
fn pair(mut text: &str) -> Option<[usize; 2]> {
    let (mut first, mut is_led) = (None, true);
    for index in 0..8 {
        let rest = text.trim_start_matches(|c| " \t\n=:\"'([{,;.#".contains(c));
        let (gap, (word, after)) = (&text[..text.len() - rest.len()], split_word(rest));
        text = after.trim_start_matches(|c: char| word.is_empty() && c.is_ascii_digit());
        // A line may break after a bracket or a comma, as in JSON, but not before other numbers.
        let is_joined = !gap.contains('\n') || gap.contains(['[', ',']);
        match (first, number(&rest[..rest.len() - text.len()]).filter(|_| is_joined)) {
            (Some(first), Some(second)) => return is_led.then_some([first, second]),
            (None, Some(number)) if index == 0 || !gap.contains(',') => first = Some(number),
            _ if word.is_empty() => text = text.strip_prefix(']').filter(|_| first.is_none())?,
            _ if first.is_none() && !is_axis(word) && gap.contains([',', ';', '\n']) => {
                return None;
            }
            _ => {}
        }
        is_led = word.is_empty() || is_axis(word);
    }
    None
}

/// Whether `word` is like `row`, `sy` or `start_x`, or is the type of one.
fn is_axis(word: &str) -> bool {
    let axes = ["x", "y", "row", "col", "column", "int"];
    let mut stems = axes.iter().filter_map(|it| Some(word.strip_suffix(it)?.trim_matches('_')));
    stems.any(|stem| stem.len() < 2 || END_NAMES.iter().any(|names| names.contains(&stem)))
}
