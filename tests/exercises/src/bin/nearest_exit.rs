//! # The nearest exit
//!
//! *Half an hour.* This is set as an online judge would set it, with no help from the library.
//!
//! `grid[row][col]` is `b'#'` for a wall, `b'.'` for floor or `b'E'` for an exit, and `start` is
//! `(row, col)`. There may be any number of exits. Moving right, down, left and up, return a path with
//! the fewest moves from the start to any exit, as `(row, col)` pairs with both ends included. Return
//! `None` if there is none or the start is a wall. The start may be an exit. The grid has no wall round
//! it, and from 1 to 20,000 cells, in any shape, so a path can be too long for recursion.
//!
//! ```text
//! E#S.      Some([(0, 2), (0, 3), (1, 3)]), or by way of (1, 2)
//! ...E
//! ```
//!
//! Check it with `cargo learn check nearest_exit`.
//! Stuck? Try `cargo learn hint nearest_exit`.

use std::collections::VecDeque;

fn nearest_exit(grid: &[Vec<u8>], start: (usize, usize)) -> Option<Vec<(usize, usize)>> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| nearest_exit(&case.rows(), case.raw_start()));
