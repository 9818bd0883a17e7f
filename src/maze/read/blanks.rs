//! Where space is floor, the blanks round a grid may be cells or mere margin.
//!
//! Round a maze with side walls they are margin. Otherwise a size line has the last word.

use std::{iter::zip, ops::Range};

use super::error::Result;
use super::shape::{Shape, Spelling};
use crate::say;

/// Whether spaces at their ends are what makes the rows line up.
pub fn is_padded(shape: &Shape) -> bool {
    let is_narrow = |width| shape.rows().any(|row| shape.alphabet.trim(row).len() < width);
    shape.rows().any(|row| row.starts_with(b" ") || row.ends_with(b" "))
        && common_length(shape).is_some()
        && is_narrow(inked_columns(shape).len())
}

/// Settles which characters are cells. So far the rows of `shape` are the lines that are not blank.
pub fn measure(shape: &mut Shape) -> Result<()> {
    let Shape { layout, alphabet, .. } = *shape;
    if layout.is_source {
        shape.width = layout.rows().map(<[u8]>::len).max().unwrap_or(0);
        shape.spelling = Spelling::Spacious { indent: 0, stride: 1 };
        return Ok(());
    }
    let (columns, length, filled) =
        (inked_columns(shape), common_length(shape), shape.rows().count());
    let numbers = shape.numbered().map(|(number, _)| number);
    let inked = numbers.clone().next().unwrap_or(0)..numbers.last().unwrap_or(0) + 1;
    let is_wall = |row: &[u8], col| row.get(col).is_some_and(|&it| alphabet.may_be_wall(it));
    let walled =
        shape.rows().filter(|row| is_wall(row, columns.start) && is_wall(row, columns.end - 1));
    // Two rows with only blanks between them are the sides of a corridor.
    let has_side_walls = 2 * walled.count() > filled.max(2) && (filled > 2 || inked.len() == 2);

    // A blank line among the rows is surely one of them if it is as long.
    (shape.lines, shape.shortest) = (inked, columns.end);
    if !has_side_walls {
        count_blank_rows(shape, length);
    }
    let (mut indent, mut width, mut stride) = (columns.start, columns.len(), 1);
    let height = shape.rows().count();
    // The sides may come in the other order, if blank lines could be the rows that are missing.
    let may_be_swapped = |it| width <= height && height < it && it <= layout.rows().count();
    let claim = layout.size.and_then(|it| it.width_for(height)).filter(|&it| !may_be_swapped(it));
    let is_long = |row: &&[u8]| row.len() >= columns.end;
    // A terminal's cells are square if they are two characters wide, as `# ` and `##` are.
    let rows = layout.rows().map(|row| alphabet.trim_end(row).get(indent..).unwrap_or_default());
    let pairs = rows.flat_map(|row| row.chunks_exact(2));
    let is_spaced = filled > 2 && width > 3 && pairs.clone().all(|it| it[1] == b' ');
    if has_side_walls {
        let is_doubled =
            |it: &[u8]| it[0] == it[1] || it[1] == b' ' && !alphabet.may_be_wall(it[0]);
        if is_spaced || filled > 2 && width > 3 && width % 2 == 0 && pairs.clone().all(is_doubled) {
            (stride, width) = (2, width.div_ceil(2));
        }
    } else if is_spaced && claim.is_none() && pairs.clone().filter(|it| it[0] != b' ').count() > 4 {
        return Err(say!("reader.gaps-or-floor").into());
    } else if layout.rows().filter(is_long).count() > shape.rows().filter(is_long).count() {
        return Err(say!("reader.empty-edge").into());
    } else if let Some(claim) = claim.filter(|&it| it >= width) {
        let right = length.map_or(0, |length| length - columns.end);
        (indent, width) = (indent - indent.min((claim - width).saturating_sub(right)), claim);
    } else if let Some(row) =
        layout.rows().find(|row| indent > 0 && is_wall(row, indent) && row[indent - 1] == b' ')
    {
        // As cells, the spaces on the left would be a way round this wall.
        return Err(alphabet.sheet.error(row, say!("reader.margin-or-floor")));
    } else {
        width = length.map_or(width, |length| length - indent);
    }
    let counts = [stride - 1, indent, height - filled];
    let notes = zip(["note.spaced", "note.indent", "note.blank-rows"], counts);
    shape.notes.extend(notes.filter(|it| it.1 > 0).map(|(key, count)| say!(key, count)));
    (shape.spelling, shape.width) = (Spelling::Spacious { indent, stride }, width);
    Ok(())
}

/// Without side walls, blank lines among the rows count, unless all are double-spaced. So do those
/// above and below that have the common `length`. A size picks whichever choice makes it true.
fn count_blank_rows(shape: &mut Shape, length: Option<usize>) {
    let is_double_spaced = shape.distances().count() > 1 && shape.distances().all(|it| it.0 > 1);
    let (layout, usual) = (shape.layout, (shape.lines.clone(), shape.shortest));
    let is_full = |row: &&[u8]| Some(row.len()) == length;
    let above = layout.rows().take(usual.0.start);
    let above = above.fold(0, |run, row| if is_full(&row) { run + 1 } else { 0 });
    let below = layout.rows().skip(usual.0.end).take_while(is_full).count();
    let inner = (usual.0.start - above..usual.0.end + below, 0);
    let choices = [inner.clone(), (0..usize::MAX, usize::MAX), (0..usize::MAX, 0)];
    for [height, width] in layout.size.iter().flat_map(|it| [it.sides, [it.sides[1], it.sides[0]]])
    {
        for choice in &choices {
            (shape.lines, shape.shortest) = choice.clone();
            if shape.rows().count() == height && width >= inked_columns(shape).len() {
                return;
            }
        }
    }
    (shape.lines, shape.shortest) = if is_double_spaced { usual } else { inner };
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
