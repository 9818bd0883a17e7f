//! Where a grid whose spaces are open begins and ends.

use std::ops::Range;

use super::legend::{Kind, Legend};
use super::{ReadError, layout::Layout};

/// Where there is anything but blanks.
#[derive(Default)]
pub struct Ink {
    rows: Range<usize>,
    pub columns: Range<usize>,
    /// How many rows are not blank.
    pub filled: usize,
    /// How many have a wall in the first column and in the last.
    walled: usize,
    has_adjacent_rows: bool,
    /// The length of the filled rows with their blanks, if it is the same for all.
    pub common_length: Option<usize>,
}

impl Ink {
    pub fn of(layout: &Layout, legend: &Legend) -> Self {
        let mut ink = Self::default();
        for (index, row) in layout.rows().enumerate() {
            let shown = legend.trim(row);
            let (Some(&first), Some(&last)) = (shown.first(), shown.last()) else { continue };
            let end = legend.trim_end(row).len();
            let columns = end - shown.len()..end;
            if ink.filled == 0 {
                (ink.rows, ink.columns) = (index..index, columns.clone());
                ink.common_length = Some(row.len());
            } else {
                ink.has_adjacent_rows |= index == ink.rows.end;
            }
            ink.rows.end = index + 1;
            let widest = ink.columns.start.min(columns.start)..ink.columns.end.max(end);
            if widest != ink.columns {
                (ink.columns, ink.walled) = (widest, 0);
            }
            ink.filled += 1;
            let has_walls = [first, last].map(|byte| legend.kind(byte)) == [Kind::Wall; 2];
            ink.walled += usize::from(has_walls && columns == ink.columns);
            let is_plain = row[end..].iter().all(|&byte| byte == b' ');
            ink.common_length = ink.common_length.filter(|&it| it == row.len() && is_plain);
        }
        ink
    }

    pub fn has_side_walls(&self) -> bool {
        self.walled > 1 && 2 * self.walled > self.filled
    }

    /// The rows that count if blank ones do, or `None` if those are only spacing.
    pub fn rows_with_blanks(&self, layout: &Layout) -> Option<Range<usize>> {
        let inner = Some(self.inner_rows(layout));
        let is_double_spaced = self.filled > 2 && !self.has_adjacent_rows;
        let usual = if is_double_spaced { None } else { inner.clone() };
        let Some([first, second]) = layout.size.map(|size| size.sides) else { return usual };

        // A size line picks whichever choice makes it true.
        let choices = [inner, None, Some(0..layout.rows().count())];
        let height_of = |rows: &Option<Range<usize>>| rows.as_ref().map_or(self.filled, Range::len);
        let fitting = |height, width| {
            choices.iter().find(|rows| height_of(rows) == height && width >= self.columns.len())
        };
        fitting(first, second).or_else(|| fitting(second, first)).cloned().unwrap_or(usual)
    }

    /// The filled rows, the blank ones between them, and rows of spaces as long as the others.
    fn inner_rows(&self, layout: &Layout) -> Range<usize> {
        let is_full = |row: &&[u8]| Some(row.len()) == self.common_length;
        let above = layout.rows().take(self.rows.start);
        let above = above.fold(0, |run, row| if is_full(&row) { run + 1 } else { 0 });
        let below = layout.rows().skip(self.rows.end).take_while(is_full).count();
        self.rows.start - above..self.rows.end + below
    }

    /// Refuses spaces on the left that, as cells, would be a way round a wall.
    pub fn check_margin(&self, layout: &Layout, legend: &Legend) -> Result<(), ReadError> {
        let Some(margin) = self.columns.start.checked_sub(1) else { return Ok(()) };
        let is_blocked = |row: &&[u8]| match row.get(margin..) {
            Some(&[b' ', next, ..]) => legend.kind(next) == Kind::Wall,
            _ => false,
        };
        let Some(row) = layout.rows().find(is_blocked) else { return Ok(()) };
        let message = "the spaces before every row could be indentation or open cells; \
                       remove them, write them as `.`, or put the size above the grid";
        Err(layout.sheet.error(row, message))
    }
}
