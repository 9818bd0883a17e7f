//! Where space is floor, the blanks round a grid may be cells or mere margin.
//!
//! Round a maze with side walls they are margin. Otherwise a size line has the last word.

use std::ops::Range;

use super::{alphabet::Alphabet, error::Result, header::Size, layout::Layout};
use crate::{say, words::Text};

/// The lines of a layout that are rows.
#[derive(Clone)]
pub struct Counted {
    pub range: Range<usize>,
    /// A blank line in that range counts if it is at least this long.
    pub shortest: usize,
}

pub const FILLED: Counted = Counted { range: 0..usize::MAX, shortest: usize::MAX };

impl Counted {
    /// Each row, with the number of its line in the layout.
    pub fn rows<'a>(
        &self,
        layout: &'a Layout,
        alphabet: &'a Alphabet,
    ) -> impl Iterator<Item = (usize, &'a [u8])> + Clone + use<'a> {
        let shortest = if layout.is_source() { 0 } else { self.shortest };
        let rows = layout.rows().enumerate().take(self.range.end).skip(self.range.start);
        rows.filter(move |(_, row)| row.len() >= shortest || !alphabet.trim_end(row).is_empty())
    }
}

/// Which characters are cells: in each row that counts, every `stride`th after the `indent`.
pub struct Bounds {
    pub counted: Counted,
    pub indent: usize,
    pub stride: usize,
    pub width: usize,
    pub notes: Vec<Text>,
}

/// Whether spaces at their ends are what makes the rows line up.
pub fn is_padded(layout: &Layout, alphabet: &Alphabet) -> bool {
    let has_spaces = layout.rows().any(|row| row.starts_with(b" ") || row.ends_with(b" "));
    let ink = has_spaces.then(|| Ink::of(layout, alphabet)).filter(|it| it.common_length.is_some());
    let mut lengths = layout.rows().map(|row| alphabet.trim(row).len());
    ink.is_some_and(|ink| lengths.any(|length| (1..ink.columns.len()).contains(&length)))
}

pub fn bounds(layout: &Layout, alphabet: &Alphabet) -> Result<Bounds> {
    if layout.is_source() {
        let width = layout.rows().map(<[u8]>::len).max().unwrap_or(0);
        return Ok(Bounds { counted: FILLED, indent: 0, stride: 1, width, notes: Vec::new() });
    }
    let ink = Ink::of(layout, alphabet);
    let (mut indent, mut width, mut stride) = (ink.columns.start, ink.columns.len(), 1);
    let has_side_walls = ink.walled > 1 && 2 * ink.walled > ink.filled && ink.has_body();
    let counted = if has_side_walls { ink.long_rows() } else { ink.open_rows(layout, alphabet) };
    let height = counted.rows(layout, alphabet).count();
    // As cells, the spaces on the left would be a way round a wall.
    let is_blocked = |row: &&[u8]| match row.get(indent.wrapping_sub(1)..) {
        Some(&[b' ', next, ..]) => alphabet.may_be_wall(next),
        _ => false,
    };
    if has_side_walls {
        let rows = layout.rows().map(|row| alphabet.trim_end(row));
        let mut odd = rows.flat_map(|row| row.iter().skip(indent + 1).step_by(2));
        if ink.filled > 2 && width > 3 && odd.all(|&byte| byte == b' ') {
            (stride, width) = (2, width.div_ceil(2));
        }
    } else if let Some(claim) =
        layout.size.and_then(|it| it.width_for(height)).filter(|&it| it >= width)
    {
        let right = ink.common_length.map_or(0, |length| length - ink.columns.end);
        (indent, width) = (indent - indent.min((claim - width).saturating_sub(right)), claim);
    } else if let Some(row) = layout.rows().find(is_blocked) {
        return Err(alphabet.sheet.error(row, say!("reader.margin-or-floor")));
    } else {
        width = ink.common_length.map_or(width, |length| length - indent);
    }
    let counts = [
        ("note.spaced", stride - 1),
        ("note.indent", indent),
        ("note.blank-rows", height - ink.filled),
    ];
    let notes = counts.into_iter().filter(|it| it.1 > 0).map(|(key, count)| say!(key, count));
    Ok(Bounds { counted, indent, stride, width, notes: notes.collect() })
}

/// Where there is anything but blanks.
#[derive(Default)]
struct Ink {
    rows: Range<usize>,
    columns: Range<usize>,
    /// How many rows are not blank.
    filled: usize,
    /// How many have a wall in the first column and in the last.
    walled: usize,
    has_adjacent_rows: bool,
    /// The length of the filled rows with their blanks, if it is the same for all.
    common_length: Option<usize>,
}

impl Ink {
    fn of(layout: &Layout, alphabet: &Alphabet) -> Self {
        let mut ink = Self::default();
        for (index, row) in layout.rows().enumerate() {
            let (shown, end) = (alphabet.trim(row), alphabet.trim_end(row).len());
            let (Some(&first), Some(&last)) = (shown.first(), shown.last()) else { continue };
            let columns = end - shown.len()..end;
            if ink.filled == 0 {
                (ink.rows.start, ink.columns) = (index, columns.clone());
                ink.common_length = Some(row.len());
            }
            ink.has_adjacent_rows |= ink.filled > 0 && index == ink.rows.end;
            (ink.rows.end, ink.filled) = (index + 1, ink.filled + 1);
            let widest = ink.columns.start.min(columns.start)..ink.columns.end.max(end);
            if widest != ink.columns {
                (ink.columns, ink.walled) = (widest, 0);
            }
            let has_walls = alphabet.may_be_wall(first) && alphabet.may_be_wall(last);
            ink.walled += usize::from(has_walls && columns == ink.columns);
            let is_plain = row[end..].iter().all(|&byte| byte == b' ');
            ink.common_length = ink.common_length.filter(|&it| it == row.len() && is_plain);
        }
        ink
    }

    /// Two rows with only blanks between them are the sides of a corridor.
    fn has_body(&self) -> bool {
        self.filled > 2 || self.has_adjacent_rows
    }

    /// The filled rows, and the blank ones between them that are as long, and so surely rows.
    fn long_rows(&self) -> Counted {
        Counted { range: self.rows.clone(), shortest: self.columns.end }
    }

    /// Without side walls, blank lines among the rows count too, unless all are double-spaced.
    /// So do the rows of spaces above and below that are as long as the others.
    fn open_rows(&self, layout: &Layout, alphabet: &Alphabet) -> Counted {
        let is_full = |row: &&[u8]| Some(row.len()) == self.common_length;
        let above = layout.rows().take(self.rows.start);
        let above = above.fold(0, |run, row| if is_full(&row) { run + 1 } else { 0 });
        let below = layout.rows().skip(self.rows.end).take_while(is_full).count();
        let inner = Counted { range: self.rows.start - above..self.rows.end + below, shortest: 0 };
        let choices = [inner.clone(), FILLED, Counted { shortest: 0, ..FILLED }];
        let fitting = |height, width| {
            let mut choices = choices.iter().filter(|_| width >= self.columns.len());
            choices.find(|it| it.rows(layout, alphabet).count() == height).cloned()
        };
        let claimed =
            layout.size.and_then(|Size { sides: [a, b], .. }| fitting(a, b).or(fitting(b, a)));
        let is_double_spaced = self.filled > 2 && !self.has_adjacent_rows;
        claimed.unwrap_or(if is_double_spaced { self.long_rows() } else { inner })
    }
}
