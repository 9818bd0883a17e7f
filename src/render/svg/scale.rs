//! How large a picture's cells are, which settles what can be written on it.

use super::shapes::CELL;
use crate::Maze;

/// The size in pixels of the smallest text. What does not fit at that size is left out.
pub(super) const LEGIBLE: f64 = 11.2;
/// The longest side at which cells are numbered.
pub(super) const LETTERED: usize = 16;
/// The pixels round a picture, for the outline of a cell at its edge.
pub(super) const EDGE: f64 = 1.5;

/// The space that a picture is drawn for, in pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Room {
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
    /// The smallest that a cell may be. The picture outgrows the room if it must.
    pub least_cell: f64,
}

impl Room {
    /// A column of prose, on paper or on a laptop.
    pub const PAGE: Self = Self { width: 540.0, height: 540.0, least_cell: 0.0 };
    /// The same on a phone that is 360 pixels wide.
    pub const PHONE: Self = Self { width: 328.0, ..Self::PAGE };
}

/// The sizes of a maze's picture in a room, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The side of a cell.
    pub cell: f64,
    /// The space on the left.
    pub left: f64,
    /// The space on top.
    pub top: f64,
    /// Whether the rows, the columns and the cells have their numbers.
    pub is_lettered: bool,
}

impl Scale {
    pub fn new(maze: &Maze, room: Room) -> Self {
        let (rows, cols) = (maze.height(), maze.width());
        let tallest = match rows.max(cols) {
            // A weight and a cost in one cell need more room.
            ..=8 if maze.terrain().weights().is_none() => 288.0,
            ..=LETTERED => 368.0,
            _ => 520.0,
        };
        let with_margins = |left: f64, top: f64, is_lettered| {
            let high = (room.height - top - EDGE).min(tallest) / rows as f64;
            let wide = (room.width - left - EDGE) / cols as f64;
            Self { cell: high.min(wide).min(72.0).max(room.least_cell), left, top, is_lettered }
        };
        let lettered = with_margins(if rows > 10 { 18.0 } else { 13.0 }, 15.0, true);
        match rows.max(cols) <= LETTERED && lettered.cell >= 17.0 {
            true => lettered,
            false => with_margins(EDGE, EDGE, false),
        }
    }

    /// So many `pixels`, in the picture's own units.
    pub fn units(self, pixels: f64) -> f64 {
        pixels * CELL as f64 / self.cell
    }
}
