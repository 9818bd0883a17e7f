//! The flood inside one tile.

use super::bits::{LEFT_COLUMN, shift, spill};
use crate::Direction;

/// Which moves in a tile lead towards the goal. A flood runs down it as water would.
#[derive(Debug, Clone, Copy, Default)]
pub struct Slope {
    /// For each straight move, the cells from which it leads towards the goal.
    downhill: [u64; 4],
    /// Where in the tile those moves end.
    ends: [u64; 4],
}

impl Slope {
    /// The slope when the goal lies so many rows and columns past the tile's top left cell.
    pub fn new(down: isize, right: isize) -> Self {
        let lowest = |count: isize| ((1_u128 << count) - 1) as u64;
        let above = |row: isize| lowest(8 * row.clamp(0, 8));
        let left_of = |col: isize| lowest(col.clamp(0, 8)) * LEFT_COLUMN;
        let downhill = [left_of(right), above(down), !left_of(right + 1), !above(down + 1)];
        Self { downhill, ends: Direction::STRAIGHT.map(|way| shift(downhill[way as usize], way)) }
    }

    /// The cells from which a move this `way` leads towards the goal.
    #[inline]
    pub fn downhill(&self, way: Direction) -> u64 {
        self.downhill[way as usize]
    }

    /// Whether leaving the tile this `way` leads towards the goal.
    #[inline]
    pub fn runs_out(&self, way: Direction) -> bool {
        spill(self.downhill(way), way) != 0
    }

    /// The cells of the tile that are one move downhill from the `front`.
    #[inline]
    pub fn spread(&self, front: u64) -> u64 {
        let [right, down, left, up] = self.ends;
        let horizontal = (front << 1 & right) | (front >> 1 & left);
        let vertical = (front << 8 & down) | (front >> 8 & up);
        horizontal | vertical
    }
}
