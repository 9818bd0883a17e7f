//! A spreadsheet's header and index, which count up as cells hardly ever do.

use super::alphabet::{Alphabet, DELIMITERS};
use super::{error::Result, sheet::Lines};
use crate::say;

/// How many of the `rows` are a header, and how many columns an index: none or one.
pub fn find<'a>(rows: impl Lines<'a>, alphabet: &Alphabet) -> Result<[usize; 2]> {
    let first = rows.clone().next().unwrap_or_default();
    let row = |row| alphabet.fields(rows.clone().nth(row).unwrap_or_default());
    let column = |col| rows.clone().map(move |row| alphabet.fields(row).nth(col).unwrap_or(b""));
    let is_delimited = alphabet.trim(first).iter().any(|byte| DELIMITERS.contains(byte));
    let is_name = |field: &[u8]| field.len() > 1 && field[0].is_ascii_alphabetic();
    let corner = usize::from(is_delimited && row(0).next().is_some_and(is_name));
    let both = count(row(0).skip(corner)).zip(count(column(0).skip(1)));
    if both.is_some_and(|(header, _)| header.length + 1 == row(1).count()) {
        return Ok([1, 1]);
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
    Ok([alone(count(row(0)), count(row(1)))?, alone(count(column(0)), count(column(1)))?])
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
        _ => Some((name, str::from_utf8(digits).ok()?.trim_end_matches(".0").parse().ok()?)),
    }
}
