//! # How big is the room?
//!
//! *Twenty minutes.* This is set as an online judge would set it, with no help from the library.
//!
//! `grid[row][col]` is `b'#'` for a wall and `b'.'` for floor, and `start` is `(row, col)`. Count the
//! cells that can be reached from the start by moving right, down, left and up. The start counts, but
//! if it is a wall the answer is 0. The grid need not be square, has no wall round it, and has from 1
//! to 20,000 cells, so a path can be too long for recursion.
//!
//! ```text
//! .S#.      3
//! #.#.
//! ```
//!
//! Check it with `cargo learn check flood_fill`.
//! Stuck? Try `cargo learn hint flood_fill`.

fn room_size(grid: &[Vec<u8>], start: (usize, usize)) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| room_size(&case.rows(), case.raw_start()));
