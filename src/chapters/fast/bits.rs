//! Sixty-four cells in one number.
//!
//! Bit `8 * row + col` of a `u64` stands for one cell of an 8 × 8 tile. So `<< 1` moves every
//! cell right and `<< 8` moves every cell down, `|` joins two sets of cells, and `&` keeps the
//! cells that they share.

use crate::{Direction, Point};

/// The cells along each side of a tile.
pub const SIDE: usize = 8;

/// The cells down the left edge of a tile.
pub const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// The bit that stands for `cell` in its tile.
#[inline]
pub fn bit(cell: Point) -> u64 {
    1 << (cell.row % SIDE * SIDE + cell.col % SIDE)
}

/// The first of `cells` in reading order, alone.
#[inline]
pub fn first(cells: u64) -> u64 {
    cells & cells.wrapping_neg()
}

/// Where the first of `cells` lies, in the tile whose top left is `corner`.
#[inline]
pub fn place(cells: u64, corner: Point) -> Point {
    let index = cells.trailing_zeros() as usize;
    Point::new(corner.row + index / SIDE, corner.col + index % SIDE)
}

/// A row of the maze, eight cells at a time, each eight as the top row of a tile.
pub fn pack(row: &[bool]) -> impl Iterator<Item = u64> {
    let (whole, rest) = row.as_chunks::<SIDE>();
    let last = std::array::from_fn(|col| rest.get(col) == Some(&true));
    // The product has a copy of byte `n`'s one bit at bit `56 + n`, and no two copies collide.
    let gather = |bytes| u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    whole.iter().copied().chain([last]).map(move |cells| gather(cells.map(u8::from)))
}

/// Where a straight move takes those `cells` that stay in the tile.
#[inline]
pub fn shift(cells: u64, way: Direction) -> u64 {
    match way {
        Direction::Right => (cells & !RIGHT_COLUMN) << 1,
        Direction::Down => cells << 8,
        Direction::Left => (cells & !LEFT_COLUMN) >> 1,
        Direction::Up => cells >> 8,
        _ => 0,
    }
}

/// Where in the next tile a straight move takes those `cells` that leave.
#[inline]
pub fn spill(cells: u64, way: Direction) -> u64 {
    match way {
        Direction::Right => (cells & RIGHT_COLUMN) >> 7,
        Direction::Down => cells >> 56,
        Direction::Left => (cells & LEFT_COLUMN) << 7,
        Direction::Up => cells << 56,
        _ => 0,
    }
}

/// The cells of the same tile that are one move from `cells`.
#[inline]
pub fn beside(cells: u64) -> u64 {
    Direction::STRAIGHT.into_iter().fold(0, |found, way| found | shift(cells, way))
}
