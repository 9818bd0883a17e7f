//! Rows cut out of C, Python, JSON and their kin.
//!
//! No language is parsed. A *list* is a pair of brackets with no brackets inside it. Lists with
//! no name between them make an *array*, and the maze is the array that has no rival.

use std::{iter, slice};

use super::alphabet::{Alphabet, is_rule, quoted};
use super::header::{self, Size, number};
use super::layout::{Layout, without_fence};
use super::{error::Result, sheet::Sheet, sheet::lines};
use crate::say;

/// Lists that follow one another, each without its brackets.
type Array<'a> = Vec<&'a [u8]>;

/// Whether to look for an array. A title may have brackets too, but a plain row ends its file.
pub fn is_likely(alphabet: &Alphabet) -> bool {
    let text = alphabet.trim(without_fence(&alphabet.sheet.bytes));
    let last = text[text.len().saturating_sub(1000)..].rsplit(|&it| it == b'\n').next();
    let last = last.unwrap_or(text);
    let has_bracket = |part: &[u8]| {
        b"]})".iter().any(|&close| part.contains(&close) && !alphabet.is_floor_or_wall(close))
    };
    has_bracket(last) || (last.contains(&b'=') || !alphabet.is_row(last)) && has_bracket(text)
}

/// A copy with spaces for the comments, so that everything else keeps its place.
pub fn without_comments(sheet: &Sheet) -> Sheet {
    let mut code = sheet.clone();
    let mut at = 0;
    while let Some((&first, rest)) = sheet.bytes[at..].split_first() {
        let comment = match (first, rest) {
            // This is a wall without quotes.
            (b'#', [b',' | b']' | b'}', ..]) => 0,
            (b'#', _) if rest.starts_with(b"define") => 0,
            (b'#', _) | (b'/', [b'/', ..]) => 1 + lines(rest).next().map_or(0, <[u8]>::len),
            (b'/', [b'*', inside @ ..]) => {
                2 + inside.windows(2).position(|it| it == b"*/").map_or(inside.len(), |end| end + 2)
            }
            _ => 0,
        };
        let blanked = code.bytes[at..at + comment].iter_mut().filter(|byte| **byte != b'\n');
        blanked.for_each(|byte| *byte = b' ');
        at += quoted(first, rest).map_or(comment.max(1), |string| string.len() + 2);
    }
    code
}

/// The rows of the largest array in the sheet of `alphabet`, if it has one. `commented` is the
/// alphabet of the whole text, in which a row that begins with `#` is no comment.
pub fn layout<'a>(alphabet: &Alphabet<'a>, commented: &Alphabet) -> Result<Option<Layout<'a>>> {
    let code = alphabet.sheet;
    let Some(array) = likeliest(arrays(code, alphabet)?, alphabet)? else { return Ok(None) };
    // Beside a plain grid, a list of pairs is a path or the ends, and a uniform one is for notes.
    let is_pair = |list: &&[u8]| header::numbers(list, code).is_some_and(|it| it.len() == 2);
    let is_bare = |line: &&[u8]| !is_rule(line) && !line.iter().any(|it| b"[]{}()".contains(it));
    let plain = lines(&commented.sheet.bytes).map(|line| commented.trim(line)).filter(is_bare);
    let span = code.offset(array[0])..code.end(array[array.len() - 1]);
    let plain = plain.filter(|line| !span.contains(&commented.sheet.offset(line)));
    if (array.iter().all(is_pair) || is_uniform(&array, alphabet))
        && plain.filter(|it| it.len() > 2 && commented.is_row(it)).count() > 1
    {
        return Ok(None);
    }
    let around = [&code.bytes[..span.start], &code.bytes[span.end..]];
    check_edge(around[0].iter().rev(), code)?;
    check_edge(around[1].iter(), code)?;
    let notes = vec![say!("note.array", line = code.place(array[0]).line)];
    let calls = around.into_iter().flat_map(lines).filter(is_call_with_points);
    let calls = Vec::from_iter(calls.take(1));
    let (named, passed) = (header::named_ends(around, code), header::unnamed_ends(&calls, code));
    let ends = [0, 1].map(|end| named[end].or(passed[end]));
    let mut layout = Layout { notes, ends, is_source: true, ..Layout::default() };
    let declared = declaration(around[0], code);
    let strings: Array = array.iter().flat_map(|list| strings(list)).collect();
    let holds_rows = strings.iter().any(|string| string.len() > 1);
    if holds_rows && (array.len() == 1 || array.len() == strings.len()) {
        let mut unquoted = array.iter().flat_map(|list| pieces(list)).filter_map(|it| it.err());
        if let Some(loose) = unquoted.find(|other| !alphabet.is_separator(other[0])) {
            return Err(code.error(loose, say!("source.quote")));
        }
        layout.listed = strings;
        return Ok(Some(layout));
    }
    // With the rows spelled out, a side such as `MAX` is only room to spare.
    if let Some((text, [Some(height), Some(width)])) = declared
        && (array.len() == 1 || !text.iter().any(u8::is_ascii_alphabetic))
    {
        layout.size = Some(Size { text, sides: [height, width], is_ordered: true });
    }
    layout.listed = match array[..] {
        [flat] => fold(flat, declared, code, alphabet)?,
        _ => array,
    };
    Ok(Some(layout))
}

/// Whether `line` is like `solve(maze, (0, 0), (2, 0))`.
fn is_call_with_points(line: &&[u8]) -> bool {
    let shown = Vec::from_iter(line.iter().copied().filter(|&byte| byte != b' '));
    shown.windows(4).any(|it| matches!(it, [b'a'..=b'z', b',', b'(' | b'[', b'0'..=b'9']))
}

fn is_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn arrays<'a>(code: &'a Sheet, alphabet: &Alphabet) -> Result<Vec<Array<'a>>> {
    let mut arrays: Vec<Array> = Vec::new();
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
fn check_edge<'a>(outwards: impl Iterator<Item = &'a u8>, code: &Sheet) -> Result<()> {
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

fn strings(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    pieces(list).flatten()
}

/// What each string holds, and as an `Err` each character that is not in one.
fn pieces(mut list: &[u8]) -> impl Iterator<Item = std::result::Result<&[u8], &[u8]>> {
    iter::from_fn(move || {
        let (first, rest) = list.split_at_checked(1)?;
        let string = quoted(first[0], rest);
        list = &rest[string.map_or(0, |string| string.len() + 1)..];
        Some(string.ok_or(first))
    })
}

/// Whether `array` is one value again and again, as a fresh `visited` is.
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

/// The array that is most like a maze, unless another could as well be it.
fn likeliest<'a>(mut arrays: Vec<Array<'a>>, alphabet: &Alphabet<'a>) -> Result<Option<Array<'a>>> {
    // More than a table of eight directions has.
    const MAZE_SIZED: usize = 17;
    let code = alphabet.sheet;
    // One pair of round brackets is a remark or a point, and one list of other things is code.
    let is_cells = |list: &[u8]| {
        let likeness = alphabet.learn(&mut strings(list)).likeness(list);
        code.bytes[code.offset(list) - 1] != b'(' && 2 * likeness.cells > likeness.shown
    };
    let is_block = |list: &[u8]| {
        let lengths = Vec::from_iter(strings(list).map(<[u8]>::len));
        lengths.len() > 1 && lengths.iter().all(|&it| it == lengths[0].max(2))
    };
    arrays.retain(|array| array.len() > 1 || is_cells(array[0]) || is_block(array[0]));
    let rate = |array: &Array| {
        let cells =
            array.iter().flat_map(|list| alphabet.fields(list)).flatten().take(1000).count();
        let has_minus =
            !alphabet.is_floor_or_wall(b'-') && array.iter().any(|it| it.contains(&b'-'));
        let is_large =
            |it: Vec<usize>| alphabet.options.weights.is_none() && it.iter().any(|&it| it > 9);
        let is_value = cells < 3 || header::numbers(array[0], code).is_some_and(is_large);
        let is_lone = array.len() == 1;
        let kind = match () {
            () if is_steps(array) || is_lone && is_value && !is_block(array[0]) => Kind::Steps,
            () if is_lone && !is_cells(array[0]) => Kind::Strange,
            () if is_uniform(array, alphabet) => Kind::Uniform,
            () if has_minus => Kind::Signed,
            () => Kind::Grid,
        };
        (kind, cells)
    };
    let rates = Vec::from_iter(arrays.iter().map(rate));
    let best = (0..arrays.len()).max_by_key(|&at| rates[at]);
    let Some(best) = best.filter(|&at| rates[at].0 != Kind::Strange) else { return Ok(None) };
    let (kind, cells) = rates[best];
    // Beside a uniform array, a few values or a list of points, any other could be the maze.
    let is_slight = |array: &Array| {
        header::numbers(array[0], code).is_some_and(|it| it.len() == 2 || array.len() == 1)
    };
    // A grid of the same symbols is a rival however small it is.
    let is_cell = |it: &u8| alphabet.is_known(&[*it]) || arrays[best][0].contains(it);
    let is_alike =
        |array: &Array| !is_slight(array) && array.iter().copied().flatten().all(is_cell);
    let is_rival = |&at: &usize| match rates[at] {
        (Kind::Steps, size) => kind == Kind::Steps && size >= cells,
        _ if kind == Kind::Uniform => true,
        (_, size) if is_slight(&arrays[best]) => size >= cells || !is_slight(&arrays[at]),
        (other, size) => other == kind && (size >= cells.min(MAZE_SIZED) || is_alike(&arrays[at])),
    };
    if let Some(rival) = (0..arrays.len()).filter(|&at| at != best).find(is_rival) {
        let line = code.place(arrays[best][0]).line;
        return Err(code.error(arrays[rival][0], say!("source.rival", line)));
    }
    Ok(Some(arrays.swap_remove(best)))
}

/// Sorts of array, from the least like a maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// A point, a colour, or a table of directions.
    Steps,
    /// Strings of one length, in symbols that may be a maze's or a word's.
    Strange,
    Uniform,
    /// Negative numbers may be walls, but are more often distances or predecessors.
    Signed,
    Grid,
}

/// The text `[5][7]` of a C declaration, and each side that can be worked out.
type Declared<'a> = (&'a [u8], [Option<usize>; 2]);

/// The declaration that `before`, the code before an array, ends with.
fn declaration<'a>(before: &'a [u8], code: &Sheet) -> Option<Declared<'a>> {
    let close = before.iter().rposition(|byte| !b" \t\n={".contains(byte))?;
    let mut parts = before[..=close].strip_suffix(b"]")?.rsplitn(3, |&byte| byte == b'[');
    let (width, height) = (parts.next()?, parts.next()?.trim_ascii_end().strip_suffix(b"]")?);
    let text = code.text(parts.next()?);
    let words =
        || text.split(|c: char| !c.is_ascii() || !is_name(c as u8)).filter(|it| !it.is_empty());
    let value = |side: &[u8]| {
        let side = code.text(side.trim_ascii());
        // A name has the number that follows it in `#define N 5` or `const int N = 5`.
        number(&side).or_else(|| number(words().skip_while(|&word| word != side).nth(1)?))
    };
    let is_sized = !width.trim_ascii().is_empty();
    is_sized.then(|| (&before[code.offset(height) - 1..], [value(height), value(width)]))
}

/// Cuts a flat list into rows: of the declared width, or else at each line end or `;`.
fn fold<'a>(
    flat: &'a [u8],
    declared: Option<Declared>,
    code: &'a Sheet,
    alphabet: &Alphabet,
) -> Result<Array<'a>> {
    let is_filled = |row: &&[u8]| alphabet.fields(row).next().is_some();
    let written: Array = flat.split(|byte| b"\n;".contains(byte)).filter(is_filled).collect();
    match declared {
        Some((_, [_, Some(width @ 1..)])) => {
            // Each row begins where its first cell does, opening quote included.
            let begins = |field| {
                let at = code.offset(field);
                at - usize::from(b"'\"".contains(&code.bytes[at - 1]))
            };
            let mut cuts: Vec<usize> = alphabet.fields(flat).step_by(width).map(begins).collect();
            cuts.push(code.end(flat));
            Ok(cuts.windows(2).map(|cut| &code.bytes[cut[0]..cut[1]]).collect())
        }
        Some((text, _)) if written.len() == 1 => Err(code.error(text, say!("source.width"))),
        _ => Ok(written),
    }
}
