//! # Through the walls
//!
//! *An hour.* You have a hammer. `grid[row][col]` is `b'#'` for a wall or `b'.'` for floor, and the
//! ends are `(row, col)`. Moving right, down, left and up inside the grid, return the fewest walls
//! that you must break to get from the start to the goal. An end that is a wall must be broken too.
//!
//! Walking is free, so every move costs 0 or 1. A heap will pass, but try to do without one. The grid
//! has from 1 to 20,000 cells, in any shape, so a route can be too long for recursion.
//!
//! ```text
//! S#.#G      1: go down, and break the wall at (1, 3)
//! ...#.
//! ```
//!
//! Check it with `cargo learn check break_walls`.
//! Stuck? Try `cargo learn hint break_walls`.

use std::collections::VecDeque;

fn fewest_walls(grid: &[Vec<u8>], start: (usize, usize), goal: (usize, usize)) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| fewest_walls(
    &case.rows(),
    case.raw_start(),
    (case.goal.row, case.goal.col)
));
