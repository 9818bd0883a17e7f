//! # Keys and doors
//!
//! *Hard.* `grid[row][col]` is `b'#'` for a wall, `b'.'` for floor, `b'E'` for an exit, `b'a'`, `b'b'`
//! or `b'c'` for a key, and `b'A'`, `b'B'` or `b'C'` for a door. You pick up a key by stepping on it,
//! and keep it. You may step on a door only with the key of the same letter.
//!
//! Moving right, down, left and up from `start`, which is `(row, col)` and is floor or an exit, return
//! the fewest moves to an exit, or `None`. There may be any number of each key, door and exit. The grid
//! has from 1 to 2,500 cells, in any shape, and no wall round it.
//!
//! ```text
//! a.SAE      Some(6): two moves to the key, and four back through the door
//! ```
//!
//! Check it with `cargo learn check keys_and_doors`.
//! Stuck? Try `cargo learn hint keys_and_doors`.

use std::collections::VecDeque;

fn fewest_moves(grid: &[Vec<u8>], start: (usize, usize)) -> Option<usize> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| fewest_moves(&case.rows(), case.raw_start()));
