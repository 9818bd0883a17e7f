//! Noticing a spreadsheet's empty cells, which would shift the rest of their row to the left.

use super::legend::{Kind, Legend};
use super::{ReadError, layout::Layout, sheet::Sheet};

/// A check on the separators before each cell.
pub struct EmptyCells {
    /// Source code is free to put its commas anywhere.
    is_source: bool,
    /// Tabs may only be lining things up, unless nothing but an empty cell could be the floor.
    tabs_count: bool,
    /// How many empty columns stand to the left of the first row.
    margin: Option<usize>,
}

impl EmptyCells {
    pub fn of(layout: &Layout, legend: &Legend) -> Self {
        let is_source = layout.is_source();
        let tabs_count = !is_source && legend.in_use(Kind::Open).is_empty();
        Self { is_source, tabs_count, margin: None }
    }

    /// Refuses a `gap` that holds an empty cell. Empty columns left of every row are a margin.
    pub fn check(&mut self, gap: &[u8], begins_row: bool, sheet: &Sheet) -> Result<(), ReadError> {
        let ends_cell = |&&byte: &&u8| b",;".contains(&byte) || self.tabs_count && byte == b'\t';
        let ended = gap.iter().filter(ends_cell).count();
        let message = match begins_row {
            false if ended > 1 => "a cell is empty here; fill it in",
            true if !self.is_source && ended != *self.margin.get_or_insert(ended) => {
                "this row and the first begin in different columns; fill in the empty cells"
            }
            _ => return Ok(()),
        };
        Err(sheet.error(gap, message))
    }
}
