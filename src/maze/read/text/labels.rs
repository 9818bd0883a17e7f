//! A spreadsheet's header and index, which count up as cells hardly ever do.

use super::alphabet::{Alphabet, DELIMITERS};
use super::{layout::Layout, sheet::Lines};
use crate::maze::read::{error::Result, symbol::whole};
use crate::say;

/// Takes the labels off the rows of `layout`, if it has any.
pub fn remove<'a>(layout: &mut Layout<'a>, alphabet: &Alphabet) -> Result<()> {
    let rows = layout.rows().filter(|row| !alphabet.trim(row).is_empty());
    let [header, index] = find(rows.clone(), alphabet)?;
    if header + index == 0 {
        return Ok(());
    }
    let label_end = |row: &[u8]| {
        let label = alphabet.fields(row).take(index).next();
        label.map_or(0, |label| alphabet.sheet.end(label) - alphabet.sheet.offset(row))
    };
    let widest = rows.clone().skip(header).map(label_end).max().unwrap_or(0);
    // A label may have a closing quote, and padding as far as the widest. Then comes a separator.
    let cells = |row: &'a [u8]| {
        let is_filler =
            |&at: &usize| matches!(row[at], b'"' | b'\'') || at < widest && row[at] == b' ';
        let separator = (label_end(row)..row.len()).find(|at| !is_filler(at));
        if index == 0 { row } else { &row[separator.map_or(row.len(), |at| at + 1)..] }
    };
    (layout.listed, layout.lines) = (rows.skip(header).map(cells).collect(), &[]);
    layout.notes.push(say!("note.labels"));
    Ok(())
}

/// How many of the `rows` are a header, and how many columns an index: none or one.
fn find<'a>(rows: impl Lines<'a>, alphabet: &Alphabet) -> Result<[usize; 2]> {
    let first = alphabet.trim(rows.clone().next().unwrap_or_default());
    // Above packed rows the header is packed too.
    let has_ruler = first.len() > 2 && first.iter().zip(b"0123456789").all(|(a, b)| a == b);
    if !has_ruler && !first.iter().take(100).any(|&byte| alphabet.is_separator(byte)) {
        return Ok([0, 0]);
    }
    let row = |row| alphabet.fields(rows.clone().nth(row).unwrap_or_default());
    let column = |col| rows.clone().map(move |row| alphabet.fields(row).nth(col).unwrap_or(b""));
    let (is_delimited, width) =
        (first.iter().any(|byte| DELIMITERS.contains(byte)), row(1).count());
    let is_name = |field: &[u8]| field.len() > 1 && field[0].is_ascii_alphabetic();
    let corner = usize::from(is_delimited && row(0).next().is_some_and(is_name));
    let has_header = count(row(0).skip(corner)).is_some_and(|header| header.length + 1 == width);
    // A packed row is longer than any label beside it.
    let is_packed = row(1).nth(1).is_some_and(|it| it.len() > 2 && !it[0].is_ascii_alphanumeric());
    if (has_header || has_ruler) && width > 1 && count(column(0).skip(1)).is_some() {
        return Ok([1, 1]);
    } else if is_packed && count(column(0)).is_some_and(|index| index.length > 2) {
        return Ok([0, 1]);
    }
    let has_weights = alphabet.options.weights.is_some();
    let are_weights = |it: &Count| has_weights && (!is_delimited || it.from > 0 && it.length < 5);
    // If the next line counts up too, these are weights on a slope.
    let alone = |own: Option<Count>, next: Option<Count>| match own.filter(|_| next.is_none()) {
        None | Some(Count { length: ..3, .. }) => Ok(0),
        Some(Count { is_named: true, .. }) => Ok(1),
        Some(Count { length: 5.., .. }) if !has_weights => Ok(1),
        Some(count) if are_weights(&count) => Ok(0),
        Some(_) => Err(alphabet.sheet.error(first, say!("reader.labels-or-cells"))),
    };
    let header = alone(count(row(0)), count(row(1)))?.max(usize::from(has_ruler && !has_weights));
    let [own, next] = [0, 1].map(|col| count(column(col).skip(header)).filter(|_| width > 1));
    Ok([header, alone(own, next)?])
}

struct Count {
    is_named: bool,
    from: usize,
    length: usize,
}

/// How `fields` count, if they go `0 1 2`, `1 2 3`, `c0 c1 c2` or `A B C`.
fn count<'a>(fields: impl Iterator<Item = &'a [u8]>) -> Option<Count> {
    let mut ranks = fields.map(rank);
    let (name, from) = ranks.next()?.filter(|first| first.1 <= 1)?;
    let length = ranks.try_fold(1, |at, it| (it == Some((name, from + at))).then_some(at + 1))?;
    (length > 1).then_some(Count { is_named: !name.is_empty(), from, length })
}

/// The name of the series to which a label belongs, and its place there.
fn rank(label: &[u8]) -> Option<(&[u8], usize)> {
    let (name, digits) =
        label.split_at(label.iter().take_while(|it| it.is_ascii_alphabetic()).count());
    match name {
        [letter] if digits.is_empty() => Some((b"A", (letter.to_ascii_uppercase() - b'A').into())),
        _ => Some((name, whole(str::from_utf8(digits).ok()?)?.try_into().ok()?)),
    }
}
