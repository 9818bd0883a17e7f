//! The little JSON that the commands write. It holds only numbers, so nothing needs escaping.

use std::fmt::Display;
use std::io::{self, Write};

/// The value, or `null`. A float that is whole prints as an integer.
pub fn or_null(value: Option<impl Display>) -> String {
    value.map_or("null".into(), |value| value.to_string())
}

/// Writes an array an item at a time, so that a long one is never held in memory.
pub fn array<T, W: Write>(
    out: &mut W,
    items: impl IntoIterator<Item = T>,
    mut write_item: impl FnMut(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        write_item(out, item)?;
    }
    out.write_all(b"]")
}
