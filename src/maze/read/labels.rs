//! A spreadsheet's header and index, which count up as cells hardly ever do.

use super::{alphabet::Alphabet, alphabet::DELIMITERS, error::Result};
use crate::say;

/// How many of the `rows` are a header, and how many columns an index: none or one.
pub fn find<'a>(
    rows: impl Iterator<Item = &'a [u8]> + Clone,
    alphabet: &Alphabet,
) -> Result<[usize; 2]> {
    let first = rows.clone().next().unwrap_or_default();
    let row = |row| alphabet.fields(rows.clone().nth(row).unwrap_or_default());
    let column =
        |col| rows.clone().map(move |row| alphabet.fields(row).nth(col).unwrap_or_default());
    let is_delimited = alphabet.trim(first).iter().any(|byte| DELIMITERS.contains(byte));
    let is_corner =
        |field: &[u8]| is_delimited && field.len() > 1 && field[0].is_ascii_alphabetic();
    let corner = usize::from(row(0).next().is_some_and(is_corner));
    if let (Some(header), Some(_)) = (count(row(0).skip(corner)), count(column(0).skip(1)))
        && header.length + 1 == row(1).count()
    {
        return Ok([1, 1]);
    }
    let has_weights = alphabet.options.weights.is_some();
    // If the next line counts up too, these are weights on a slope.
    let alone = |own: Option<Count>, next: Option<Count>| match own.filter(|_| next.is_none()) {
        None | Some(Count { length: ..3, .. }) => Ok(0),
        Some(Count { is_named: true, .. }) => Ok(1),
        Some(Count { length: 5.., .. }) if !has_weights => Ok(1),
        Some(Count { from, length, .. })
            if has_weights && (!is_delimited || from > 0 && length < 5) =>
        {
            Ok(0)
        }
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
    let rank = |field: &'a [u8]| match field
        .split_at(field.iter().take_while(|it| it.is_ascii_alphabetic()).count())
    {
        ([letter], []) => Some((&b"A"[..], usize::from(letter.to_ascii_uppercase() - b'A'))),
        (name, digits) => {
            Some((name, str::from_utf8(digits).ok()?.trim_end_matches(".0").parse().ok()?))
        }
    };
    let mut ranks = fields.map(rank);
    let (name, from) = ranks.next()?.filter(|first| first.1 <= 1)?;
    let length = ranks.try_fold(1, |at, it| (it == Some((name, from + at))).then_some(at + 1))?;
    (length > 1).then_some(Count { is_named: !name.is_empty(), from, length })
}
