//! Rows cut out of C, Python, JSON and their kin.

use std::ops::Range;

use super::alphabet::{Alphabet, quoted};
use super::arrays::{self, Array, Kind, check_edge, is_name, pieces, strings};
use super::header::{self, Size, number};
use super::layout::{Layout, without_fence};
use super::{likeness::is_rule, mentions, sheet::Sheet, sheet::lines};
use crate::{maze::read::error::Result, say};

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

/// The rows of the likeliest array in the sheet of `alphabet`, if it has one. `commented` is the
/// alphabet of the whole text, in which a row that begins with `#` is no comment.
pub fn layout<'a>(alphabet: &Alphabet<'a>, commented: &Alphabet) -> Result<Option<Layout<'a>>> {
    let code = alphabet.sheet;
    let Some((array, kind)) = arrays::likeliest(alphabet)? else { return Ok(None) };
    let span = code.offset(array[0])..code.end(array[array.len() - 1]);
    if kind < Kind::Grid && has_plain_grid(commented, &span) {
        return Ok(None);
    }
    let around = [&code.bytes[..span.start], &code.bytes[span.end..]];
    check_edge(around[0].iter().rev(), code)?;
    check_edge(around[1].iter(), code)?;
    // In `[#][.][#]` the brackets hold cells, not rows.
    if array.windows(2).any(|pair| code.offset(pair[0]) + 3 == code.offset(pair[1])) {
        return Err(code.error(array[0], say!("source.width")));
    }
    let notes = vec![say!("note.array", line = code.place(array[0]).line)];
    let call = around.into_iter().flat_map(lines).find(|line| mentions::passes_ends(line, code));
    let ends = mentions::ends(around, call.as_slice(), code);
    let mut layout = Layout { notes, ends, is_source: true, ..Layout::default() };
    let declared = declaration(around[0], code).or_else(|| reshaped(around[1], code));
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

/// Whether some rows stand outside all brackets, and outside the `array`.
fn has_plain_grid(alphabet: &Alphabet, array: &Range<usize>) -> bool {
    let is_bare = |line: &&[u8]| !is_rule(line) && !line.iter().any(|it| b"[]{}()".contains(it));
    let plain = lines(&alphabet.sheet.bytes).map(|line| alphabet.trim(line)).filter(is_bare);
    let plain = plain.filter(|line| !array.contains(&alphabet.sheet.offset(line)));
    plain.filter(|line| line.len() > 2 && alphabet.is_row(line)).nth(1).is_some()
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

/// The sides in NumPy's `.reshape(4, 5)`, if the code `after` an array opens with that.
fn reshaped<'a>(after: &'a [u8], code: &Sheet) -> Option<Declared<'a>> {
    let text = after.strip_prefix(b"]).reshape")?.split_inclusive(|&byte| byte == b')').next()?;
    let sides = header::numbers(text, code).unwrap_or_default();
    Some((text, [sides.first().copied(), sides.get(1).copied()]))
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
    let before = code.bytes[..code.offset(flat) - 1].trim_ascii_end();
    let after = code.bytes[code.end(flat) + 1..].trim_ascii_start();
    // Unless it is the one row of an outer array, a single line or column is more likely many rows.
    let is_row =
        matches!((before.last(), after.first()), (Some(b'[' | b'{'), Some(b']' | b'}' | b',')))
            || (2..4).contains(&alphabet.fields(flat).take(4).count());
    let is_column = written.iter().all(|row| alphabet.fields(row).flatten().nth(1).is_none());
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
        None if (written.len() == 1 || is_column) && !is_row => {
            Err(code.error(flat, say!("source.width")))
        }
        _ => Ok(written),
    }
}
