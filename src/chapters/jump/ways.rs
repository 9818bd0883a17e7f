//! Sums with directions.

use crate::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::Point;

/// The two straight moves that add up to `way`, or `None` if it is straight itself.
#[inline]
pub fn parts(way: Direction) -> Option<[Direction; 2]> {
    match way {
        Right | Down | Left | Up => None,
        DownRight => Some([Right, Down]),
        DownLeft => Some([Left, Down]),
        UpLeft => Some([Left, Up]),
        UpRight => Some([Right, Up]),
    }
}

/// The two moves at right angles to a straight `way`.
#[inline]
pub fn sides(way: Direction) -> [Direction; 2] {
    if matches!(way, Right | Left) { [Down, Up] } else { [Right, Left] }
}

/// The cell so many `moves` this `way` from `cell`.
#[inline]
pub fn ahead(cell: Point, way: Direction, moves: usize) -> Point {
    let (down, right) = way.offset();
    let moved = |at: usize, by: isize| at.wrapping_add_signed(by * moves as isize);
    Point::new(moved(cell.row, down), moved(cell.col, right))
}

/// How many diagonal moves, and how many straight ones, cross an empty room between two cells.
#[inline]
pub fn legs(from: Point, to: Point) -> (usize, usize) {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    (rows.min(cols), rows.abs_diff(cols))
}

/// Where the way across an empty room stops going diagonally, if it makes those moves first.
#[inline]
pub fn bend(from: Point, to: Point) -> Point {
    let (diagonal, _) = legs(from, to);
    let towards =
        |from: usize, to: usize| if from < to { from + diagonal } else { from - diagonal };
    Point::new(towards(from.row, to.row), towards(from.col, to.col))
}
