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
    let stated = |rest: &str| pair(rest).or_else(|| pair(after_type(rest)?)).map(Some);
    let found = [0, 1].map(|end| named(end, &stated).or(lettered(end)));
    // An end that code works out must not pass for a corner.
    let worked_out = |end: usize| {
        named(end, &|rest| is_formula(rest, end == 1, found[1 - end].is_some()).then_some(None))
    };
    match (found, two_points(remarks, sheet)) {
        ([None, _], Some(both)) => both.map(Some),
        ([start, None], Some([_, goal])) => [start, Some(goal)],
        _ => [0, 1].map(|end| found[end].or_else(|| worked_out(end))),
    }
}

/// Whether `line` is a letter and some numbers, as in `S: 1 1` or `G = (3, 3)`.
pub fn is_label(line: &[u8]) -> bool {
    let [b'A'..=b'z', rest @ .., b'0'..=b'9' | b')'] = line else { return false };
    matches!(rest.trim_ascii_start(), [b':' | b'=' | b'(', ..])
        && rest.iter().any(|byte| b" ,".contains(byte))
}

/// Whether a `line` of code hands two points to a search, as `bfs(m, {0, 0}, {2, 0})` does.
pub fn passes_ends(line: &[u8], sheet: &Sheet) -> bool {
    let text = sheet.text(&line[..line.len().min(200)]).to_ascii_lowercase();
    let words = ["maze", "grid", "solve", "search", "bfs", "dfs", "star", "path("];
    words.iter().any(|word| text.contains(word)) && two_points(&[line], sheet).is_some()
}

/// Just two points in one of the `remarks`, or in them all, whatever the words round them.
fn two_points<'a>(remarks: &[&'a [u8]], sheet: &Sheet) -> Option<[Written; 2]> {
    let points = |line: &&'a [u8]| {
        let text = sheet.text(line);
        // `May 1, 2024` is no point.
        let is_point =
            |it: &&str| it.ends_with([')', ']', '}']) || it.contains(',') && !it.contains(", ");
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

/// What follows a type such as `: (usize, usize)`, if `text` opens with one.
fn after_type(text: &str) -> Option<&str> {
    let line = text.strip_prefix(':')?.char_indices().take(30);
    let (at, _) = line.take_while(|it| it.1 != '\n').find(|it| it.1 == '=')?;
    Some(&text[1 + at..])
}

/// Whether `text` sets a point by a formula, other than the usual goal's `(n - 1, m - 1)`.
/// One without digits may be a mere parameter, unless the other end is written out.
fn is_formula(text: &str, is_goal: bool, has_other: bool) -> bool {
    let line = text.chars().take(100).take_while(|&c| c != '\n');
    let line = String::from_iter(line.filter(|&c| c != ' '));
    (line.starts_with("=(") || line.starts_with("=["))
        && line.contains(',')
        && (has_other || line.contains(|c: char| c.is_ascii_digit()))
        && !(is_goal && line.matches("-1").count() == 2)
}

/// The two numbers that follow a name. Other words may come between if they lead to the numbers,
/// as in `= new Point(2, 0)`, `at row 2, column 0` or `= 2; int sy = 0`.
fn pair(mut text: &str) -> Option<[usize; 2]> {
    let (mut first, mut is_led) = (None, true);
    for index in 0..8 {
        let rest = text.trim_start_matches(|c| " \t\n=:\"'([{,;.#".contains(c));
        let (gap, (word, after)) = (&text[..text.len() - rest.len()], split_word(rest));
        text = after.trim_start_matches(|c: char| word.is_empty() && c.is_ascii_digit());
        // A line may break after a bracket or a comma, as in JSON, but not before other numbers.
        let is_joined = !gap.contains(['\n', '.']) || gap.contains(['[', ',']);
        let is_next_argument = index > 0 && gap.contains(',');
        let opens = (is_led || gap.contains(['(', '[', '{', '=', ':'])) && !is_next_argument;
        match (first, number(&rest[..rest.len() - text.len()]).filter(|_| is_joined)) {
            (Some(first), Some(second)) => return is_led.then_some([first, second]),
            (None, Some(number)) if opens => first = Some(number),
            // `new int[] {` has a closing bracket before the numbers.
            _ if word.is_empty() => text = text.strip_prefix(']').filter(|_| gap.ends_with('['))?,
            (None, _) if !is_axis(word) && gap.contains([',', ';', '\n']) => return None,
            (Some(_), _) if word == "x" && !gap.contains(',') => return None,
            _ => {}
        }
        is_led = word.is_empty() || is_axis(word);
    }
    None
}

/// Whether `word` is like `row`, `sy` or `start_x`, or else a word that stands right before a number.
fn is_axis(word: &str) -> bool {
    let axes = ["x", "y", "r", "c", "i", "j", "row", "col", "column", "int", "at", "第"];
    let mut stems = axes.iter().filter_map(|it| Some(word.strip_suffix(it)?.trim_matches('_')));
    stems.any(|it| it.chars().count() < 2 || END_NAMES.iter().any(|names| names.contains(&it)))
}
