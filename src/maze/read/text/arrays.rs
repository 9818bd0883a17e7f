//! The arrays in source code, and which of them is the maze.
//!
//! No language is parsed. A *list* is a pair of brackets with no brackets inside it. Lists with
//! no name between them make an *array*, and the maze is the array that has no rival.

use std::{iter, slice};

use super::alphabet::{Alphabet, quoted};
use super::{header::numbers, sheet::Sheet};
use crate::{maze::read::error::Result, say};

/// More cells than a table of eight directions has.
const MAZE_SIZED: usize = 17;

/// Lists that follow one another, each without its brackets.
pub type Array<'a> = Vec<&'a [u8]>;

/// Sorts of array, from the least like a maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A point, a colour, or a table of directions.
    Setting,
    /// Pairs in round brackets, as a path has them.
    Points,
    /// It is flat, two wide or uniform, or has odd symbols. So are some mazes, and most other tables.
    Doubtful,
    /// Negative numbers may be walls, but are more often distances or predecessors.
    Signed,
    Grid,
}

/// The array that is most like a maze, unless another could as well be it.
pub fn likeliest<'a>(alphabet: &Alphabet<'a>) -> Result<Option<(Array<'a>, Kind)>> {
    let rated = |array: Array<'a>| {
        let cells = array.iter().flat_map(|it| alphabet.fields(it)).flatten().take(1000).count();
        Some((kind(&array, cells, alphabet)?, cells, array))
    };
    let mut arrays = Vec::from_iter(all(alphabet)?.into_iter().filter_map(rated));
    let best = (0..arrays.len()).max_by_key(|&at| (arrays[at].0, arrays[at].1));
    let Some((kind, cells, best)) = best.map(|at| arrays.remove(at)) else { return Ok(None) };
    let is_cell = |byte: &u8| alphabet.is_known(&[*byte]) || best[0].contains(byte);
    let is_alike = |other: &Array| {
        (other.len() > 1 || kind == Kind::Grid) && other.iter().copied().flatten().all(is_cell)
    };
    // Beside what may be a fresh `visited`, nearly anything could be the maze.
    let is_blank = is_uniform(&best, alphabet);
    let rival = arrays.iter().find(|(other_kind, size, other)| {
        *other_kind == kind && (*size >= cells.min(MAZE_SIZED) || is_alike(other))
            || *other_kind == Kind::Signed && other.len() > best.len()
            || is_blank && *other_kind != Kind::Setting && (best.len() > 1 || *other_kind == kind)
    });
    let (code, line) = (alphabet.sheet, alphabet.sheet.place(best[0]).line);
    match rival {
        Some((.., rival)) => Err(code.error(rival[0], say!("source.rival", line))),
        None => Ok(Some((best, kind))),
    }
}

/// What sort of array it is, unless it is mere code.
fn kind<'a>(array: &Array<'a>, cells: usize, alphabet: &Alphabet<'a>) -> Option<Kind> {
    let (code, first, is_lone) = (alphabet.sheet, array[0], array.len() == 1);
    let is_round = code.bytes[code.offset(first) - 1] == b'(';
    let rows = if is_lone { strings(first).collect() } else { array.clone() };
    let alphabet = &alphabet.learn(&mut rows.into_iter());
    let likeness = alphabet.likeness(first);
    let has_cells = 2 * likeness.cells > likeness.shown;
    let lengths = Vec::from_iter(strings(first).map(<[u8]>::len));
    let has_rows = lengths.len() > 1 && lengths.iter().all(|&it| it == lengths[0].max(2));
    let values = numbers(first, code).unwrap_or_default();
    let is_colour = alphabet.options.weights.is_none() && values.iter().any(|&it| it > 9);
    let is_narrow = if is_lone { lengths.iter().all(|&it| it < 2) } else { values.len() == 2 };
    let is_odd = array.iter().all(|list| alphabet.likeness(list).has_word) || is_lone && !has_cells;
    Some(if is_lone && !has_rows && (is_round || !has_cells) {
        return None;
    } else if is_lone && !has_rows && (cells < 3 || is_colour) || is_steps(array) {
        Kind::Setting
    } else if is_narrow && is_round {
        Kind::Points
    } else if is_narrow || is_odd || is_uniform(array, alphabet) {
        Kind::Doubtful
    } else if array.iter().any(|list| list.windows(2).any(|pair| pair == b"-1")) {
        Kind::Signed
    } else {
        Kind::Grid
    })
}

/// Whether `array` is one value again and again.
fn is_uniform(array: &Array, alphabet: &Alphabet) -> bool {
    let mut fields = array.iter().flat_map(|list| alphabet.fields(list));
    // A string such as `"#.#"` is a row of cells that differ.
    let is_row =
        strings(array[0]).any(|it| alphabet.is_row(it) && it.iter().any(|&cell| cell != it[0]));
    !is_row && fields.next().is_some_and(|first| fields.all(|field| field == first))
}

/// Whether `array` is a table of directions: a few steps that cancel out, or just down and right.
fn is_steps(array: &Array) -> bool {
    let bytes = array.iter().copied().flatten().copied();
    let signs = Vec::from_iter(bytes.filter(|&it| it == b'-' || it.is_ascii_digit()).take(30));
    let count = |any_of: &[u8]| signs.iter().filter(|sign| any_of.contains(sign)).count();
    let cancel_out = signs.len() < 30 && count(b"-") > 0 && 2 * count(b"-") == count(b"12");
    cancel_out || signs == b"0110" || signs == b"1001"
}

fn all<'a>(alphabet: &Alphabet<'a>) -> Result<Vec<Array<'a>>> {
    let (code, mut arrays) = (alphabet.sheet, Vec::<Array>::new());
    for list in lists(&code.bytes).into_iter().filter(|it| alphabet.fields(it).next().is_some()) {
        let gap = |it: &Array| &code.bytes[code.end(it[it.len() - 1])..code.offset(list)];
        let Some(array) = arrays.last_mut().filter(|array| joins(gap(array))) else {
            arrays.push(vec![list]);
            continue;
        };
        let gap = gap(array);
        check_edge(gap.iter(), code)?;
        // One number may be a row's label, but two are cells.
        let number = alphabet.fields(gap).filter(|it| it[0].is_ascii_digit()).nth(1);
        if let Some(cell) = gap.chunks(1).find(|it| b"#.'\"".contains(&it[0])).or(number) {
            return Err(code.error(cell, say!("source.bracket")));
        }
        array.push(list);
    }
    Ok(arrays)
}

/// Whether the lists on either side of `gap` are rows of one array.
fn joins(gap: &[u8]) -> bool {
    let count = |any_of: &[u8]| gap.iter().filter(|byte| any_of.contains(byte)).count();
    let mut words = gap.split(|byte| !byte.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    // Rust and Java put a word or two before each row.
    let has_no_name = words.all(|word| [&b"vec"[..], b"new", b"int", b"char"].contains(&word));
    // A second closing bracket ends the array, as in a list of mazes.
    let closed = gap.iter().take_while(|it| !b"[{".contains(it)).filter(|it| b"]}".contains(it));
    has_no_name && count(b"=:") == 0 && count(b"[{(") == count(b"]})") && closed.count() < 2
}

/// Refuses cells that stand beside the lists, as they do when a row has lost a bracket.
/// `outwards` is the text from a list on, going away from it.
pub fn check_edge<'a>(outwards: impl Iterator<Item = &'a u8>, code: &Sheet) -> Result<()> {
    let mut beyond = outwards.filter(|byte| !b" \t\n[]{}()".contains(byte));
    match (beyond.next(), beyond.next()) {
        (Some(b','), Some(cell @ b'0'..=b'9')) => {
            Err(code.error(slice::from_ref(cell), say!("source.bracket")))
        }
        _ => Ok(()),
    }
}

/// The insides of the innermost brackets, leaving out subscripts, calls and blocks of code.
fn lists(code: &[u8]) -> Vec<&[u8]> {
    let (mut lists, mut opened, mut at) = (Vec::new(), None, 0);
    // Whether a bracket here would belong to the name before it.
    let (mut follows_name, mut is_subscript) = (false, false);
    while let Some((&first, rest)) = code[at..].split_first() {
        match first {
            b'[' | b'(' | b'{' => {
                is_subscript = follows_name && first != b'{';
                opened = Some(at + 1).filter(|_| !is_subscript);
            }
            b']' | b')' | b'}' => lists.extend(opened.take().map(|from| &code[from..at])),
            // Before a comma or a bracket, these are cells without quotes.
            b'=' | b':' if !matches!(rest, [b',' | b']' | b'}', ..]) => opened = None,
            _ => {}
        }
        follows_name = is_name(first) || first == b']' && is_subscript;
        at += quoted(first, rest).map_or(1, |string| string.len() + 2);
    }
    lists
}

pub fn strings(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    pieces(list).flatten()
}

/// What each string holds, and as an `Err` each character that is not in one.
pub fn pieces(mut list: &[u8]) -> impl Iterator<Item = std::result::Result<&[u8], &[u8]>> {
    iter::from_fn(move || {
        let (first, rest) = list.split_at_checked(1)?;
        let string = quoted(first[0], rest);
        list = &rest[string.map_or(0, |string| string.len() + 1)..];
        Some(string.ok_or(first))
    })
}

pub fn is_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}
