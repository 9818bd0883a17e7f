//! Where space is floor, the blanks round a grid may be cells or mere margin.
//!
//! Round a maze with side walls they are margin. Otherwise a size line has the last word.

use std::ops::Range;

use super::alphabet::SAMPLE;
use super::shape::{Shape, Spelling};
use crate::{maze::read::error::Result, say};

/// Whether spaces at their ends are what makes the rows line up.
pub fn is_padded(shape: &Shape) -> bool {
    let is_narrow = |width| shape.rows().any(|row| shape.alphabet.trim(row).len() < width);
    shape.rows().any(|row| row.starts_with(b" ") || row.ends_with(b" "))
        && common_length(shape).is_some()
        && is_narrow(inked_columns(shape).len())
}

/// Whether the rows match the top wall only if a character is as wide as two spaces.
pub fn is_wide(shape: &Shape) -> bool {
    let rows = Vec::from_iter(shape.rows().take(SAMPLE).map(|row| shape.alphabet.trim(row)));
    let spaces = |row: &[u8]| row.iter().filter(|&&byte| byte == b' ').count();
    let is_wall = |top: &&&[u8]| top.len() > spaces(top) + 3 && spaces(top) <= 2;
    let Some(top) = rows.first().filter(is_wall) else { return false };
    let has_sides = |row: &[u8]| row.first() == top.first() && row.last() == top.last();
    let longer = rows.iter().filter(|row| row.len() > top.len() && has_sides(row));
    let matches = |row: &&&[u8]| wide_cells(row).count() == wide_cells(top).count();
    rows.len() > 2
        && longer.filter(matches).count() > 0
        && 4 * rows.iter().filter(matches).count() > 3 * rows.len()
}

/// Each character that shows, and each pair of spaces. An odd space only fills out a narrow letter.
pub fn wide_cells(row: &[u8]) -> impl Iterator<Item = &[u8]> {
    let runs = row.chunk_by(|a, b| *a == b' ' && *b == b' ');
    runs.flat_map(|run| run.chunks_exact(if run[0] == b' ' { 2 } else { 1 }))
}

/// Settles the width of a grid that [`is_wide`], from its top wall.
pub fn measure_wide(shape: &mut Shape) {
    let indent = inked_columns(shape).start;
    let top = shape.alphabet.trim_end(shape.rows().next().unwrap_or_default());
    shape.width = wide_cells(&top[indent..]).count();
    shape.spelling = Spelling::Wide { indent };
    shape.notes.push(say!("note.spaced", count = 2));
}

/// Settles which characters are cells. So far the rows of `shape` are the lines that are not blank.
pub fn measure(shape: &mut Shape) -> Result<()> {
    let (inked, length, filled) =
        (inked_columns(shape), common_length(shape), shape.rows().count());
    let numbers = shape.numbered().map(|(number, _)| number);
    let lines = numbers.clone().next().unwrap_or(0)..numbers.last().unwrap_or(0) + 1;
    let sides = [inked.start, inked.end - 1];
    let walled = shape.rows().filter(|row| sides.iter().all(|&col| is_wall(shape, row, col)));
    // Two rows with only blanks between them are the sides of a corridor.
    let has_side_walls = 2 * walled.count() > filled.max(2) && (filled > 2 || lines.len() == 2);

    // A blank line among the rows is surely one of them if it is as long.
    (shape.lines, shape.shortest) = (lines, inked.end);
    let stride = if filled > 2 { stride(shape, &inked, has_side_walls) } else { 1 };
    let columns = if has_side_walls {
        inked
    } else {
        (shape.lines, shape.shortest) = open_lines(shape, inked.len(), length);
        open_columns(shape, inked, length, stride)?
    };
    let (indent, stride) = (columns.start, if has_side_walls { stride } else { 1 });
    let notes = [
        ("note.spaced", stride, 1),
        ("note.indent", indent, 0),
        ("note.blank-rows", shape.rows().count() - filled, 0),
    ];
    let notes = notes.into_iter().filter(|(_, count, usual)| count > usual);
    shape.notes.extend(notes.map(|(key, count, _)| say!(key, count)));
    shape.spelling = Spelling::Spacious { indent, stride };
    shape.width = columns.len().div_ceil(stride);
    Ok(())
}

fn is_wall(shape: &Shape, row: &[u8], col: usize) -> bool {
    row.get(col).is_some_and(|&byte| shape.alphabet.may_be_wall(byte))
}

/// How many characters wide a cell is. On a terminal it takes `# `, `##` or `###` to make a square.
fn stride(shape: &Shape, inked: &Range<usize>, has_side_walls: bool) -> usize {
    let alphabet = shape.alphabet;
    let rows = shape.rows().map(|row| alphabet.trim_end(row).get(inked.start..).unwrap_or(&[]));
    let cells = |stride| rows.clone().flat_map(move |row| row.chunks(stride));
    let is_spaced = |&stride: &usize| {
        let mut shown = cells(stride).filter(|cell| cell.len() > 1 && cell[0] != b' ');
        inked.len() > stride + 1
            && cells(stride).all(|cell| cell[1..].trim_ascii().is_empty())
            && (has_side_walls && stride == 2 || shown.nth(4).is_some())
    };
    if let Some(stride) = [2, 3].into_iter().find(is_spaced) {
        return stride;
    }
    let is_one = |cell: &[u8]| match cell.trim_ascii() {
        [end] => !alphabet.may_be_wall(*end),
        _ => cell.iter().all(|&byte| byte == cell[0]),
    };
    // Thick walls round one corridor have such cells too, but only an inner wall is evidence.
    let has_inner_wall = |row: &[u8]| alphabet.fields(row).nth(2).is_some();
    let fits = |&stride: &usize| inked.len().is_multiple_of(stride) && cells(stride).all(is_one);
    let is_thick = |stride: &usize| fits(stride) && rows.clone().any(has_inner_wall);
    [3, 2].into_iter().find(|stride| has_side_walls && is_thick(stride)).unwrap_or(1)
}

/// The columns of a maze without side walls. They may go beyond the `inked` ones.
fn open_columns(
    shape: &Shape,
    inked: Range<usize>,
    length: Option<usize>,
    stride: usize,
) -> Result<Range<usize>> {
    let (layout, height, indent) = (shape.layout, shape.rows().count(), inked.start);
    // The sides may come in the other order, if blank lines could be the rows that are missing.
    let may_be_swapped = |it| inked.len() <= height && height < it && it <= layout.rows().count();
    let claim = layout.size.and_then(|it| it.width_for(height)).filter(|&it| !may_be_swapped(it));
    let is_long = |row: &&[u8]| row.len() >= inked.end;
    if stride > 1 && claim.is_none() {
        return Err(say!("reader.gaps-or-floor").into());
    } else if layout.rows().filter(is_long).count() > shape.rows().filter(is_long).count() {
        return Err(say!("reader.empty-edge").into());
    }
    let end = length.unwrap_or(inked.end);
    if let Some(width) = claim.filter(|&width| width >= inked.len()) {
        let start = indent.min(end.saturating_sub(width));
        return Ok(start..start + width);
    }
    // As cells, the spaces on the left would be a way round this wall.
    let is_passed =
        |row: &&[u8]| indent > 0 && is_wall(shape, row, indent) && row[indent - 1] == b' ';
    match layout.rows().find(is_passed) {
        Some(row) => Err(shape.alphabet.sheet.error(row, say!("reader.margin-or-floor"))),
        None => Ok(indent..end),
    }
}

/// The lines that are rows if there are no side walls, and how short a blank one may be.
///
/// Blank lines among the rows count, unless all are double-spaced. So do those above and below that
/// have the common `length`. A size picks whichever choice makes it true.
fn open_lines(shape: &Shape, width: usize, length: Option<usize>) -> (Range<usize>, usize) {
    let (rows, inked) = (shape.layout.rows(), &shape.lines);
    let is_full = |row: &&[u8]| Some(row.len()) == length;
    let above = rows.clone().take(inked.start);
    let above = above.fold(0, |run, row| if is_full(&row) { run + 1 } else { 0 });
    let below = rows.clone().skip(inked.end).take_while(is_full).count();
    let inner = inked.start - above..inked.end + below;
    let filled = rows.clone().filter(|row| !shape.alphabet.trim_end(row).is_empty()).count();
    let choices = [
        (inner.len(), (inner.clone(), 0)),
        (filled, (inked.clone(), usize::MAX)),
        (rows.count(), (0..usize::MAX, 0)),
    ];
    let sizes = shape.layout.size.iter().flat_map(|it| [it.sides, [it.sides[1], it.sides[0]]]);
    let mut heights = sizes.filter(|sides| sides[1] >= width).map(|sides| sides[0]);
    let claimed = heights.find_map(|height| choices.iter().find(|choice| choice.0 == height));
    let is_double_spaced = shape.distances().count() > 1 && shape.distances().all(|it| it.0 > 1);
    let usual = if is_double_spaced { (inked.clone(), shape.shortest) } else { (inner, 0) };
    claimed.map_or(usual, |choice| choice.1.clone())
}

/// The columns in which there is anything but blanks.
fn inked_columns(shape: &Shape) -> Range<usize> {
    let rows = shape.rows().map(|row| shape.alphabet.trim_end(row)).filter(|row| !row.is_empty());
    let spans = rows.map(|row| row.len() - shape.alphabet.trim(row).len()..row.len());
    spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
}

/// The length of the rows with the spaces after them, if it is the same for all.
fn common_length(shape: &Shape) -> Option<usize> {
    let length = shape.rows().next()?.len();
    let is_plain =
        |row: &[u8]| row[shape.alphabet.trim_end(row).len()..].iter().all(|&it| it == b' ');
    shape.rows().all(|row| row.len() == length && is_plain(row)).then_some(length)
}
