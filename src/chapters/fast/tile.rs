//! Sixty-four cells in one number.
//!
//! Bit `8 * row + col` of a `u64` stands for one cell of an 8 × 8 tile. So `<< 1` moves every
//! cell right and `<< 8` moves every cell down, `|` joins two sets of cells, and `&` keeps what
//! they share.

use crate::{Direction, Point};

/// The cells along each side of a tile.
pub const SIDE: usize = 8;

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// The bit that stands for `cell` in its tile.
#[inline]
pub fn bit(cell: Point) -> u64 {
    1 << (cell.row % SIDE * SIDE + cell.col % SIDE)
}

/// Up to eight cells as one row of a tile.
#[inline]
pub fn pack(cells: &[bool]) -> u64 {
    cells.iter().rev().fold(0, |row, &open| row << 1 | u64::from(open))
}

/// The cells of the same tile that are one move from `cells`.
#[inline]
pub fn beside(cells: u64) -> u64 {
    // Unmasked, a cell in the last column would come back in the first, one row down.
    (cells & !RIGHT_COLUMN) << 1 | cells << 8 | (cells & !LEFT_COLUMN) >> 1 | cells >> 8
}

/// The cells of the next tile in `direction` that are one move from `cells`.
#[inline]
pub fn across(cells: u64, direction: Direction) -> u64 {
    match direction {
        Direction::Right => (cells & RIGHT_COLUMN) >> 7,
        Direction::Down => cells >> 56,
        Direction::Left => (cells & LEFT_COLUMN) << 7,
        Direction::Up => cells << 56,
        _ => 0,
    }
}

/// For each direction, the cells of one tile from which that move leads towards the goal.
#[derive(Clone, Copy)]
pub struct Slope {
    pub right: u64,
    pub down: u64,
    pub left: u64,
    pub up: u64,
}

impl Slope {
    #[inline]
    pub fn new(corner: Point, goal: Point) -> Self {
        let low = |count: usize| ((1u128 << count) - 1) as u64;
        let columns_before =
            |col: usize| LEFT_COLUMN * low(col.saturating_sub(corner.col).min(SIDE));
        let rows_before = |row: usize| low(SIDE * row.saturating_sub(corner.row).min(SIDE));
        Self {
            right: columns_before(goal.col),
            down: rows_before(goal.row),
            left: !columns_before(goal.col + 1),
            up: !rows_before(goal.row + 1),
        }
    }

    #[inline]
    pub fn leaves(self, direction: Direction) -> bool {
        match direction {
            Direction::Right => self.right >> 63 != 0,
            Direction::Down => self.down >> 63 != 0,
            Direction::Left => self.left & 1 != 0,
            _ => self.up & 1 != 0,
        }
    }

    /// The `seeds`, and every `available` cell that they reach by moves towards the goal.
    #[inline]
    pub fn flood(self, seeds: u64, available: u64) -> u64 {
        let mut cells = seeds & available;
        loop {
            let moved = (cells & self.right & !RIGHT_COLUMN) << 1
                | (cells & self.down) << 8
                | (cells & self.left & !LEFT_COLUMN) >> 1
                | (cells & self.up) >> 8;
            let fresh = moved & available & !cells;
            if fresh == 0 {
                return cells;
            }
            cells |= fresh;
        }
    }
}
