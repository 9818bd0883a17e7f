//! # Queens on a broken board
//!
//! *Half an hour.* `board[row][col]` is `b'.'` for a square or `b'#'` for a hole. Count the ways to put
//! one queen in every row so that none stands in a hole and no two share a column or a diagonal. Queens
//! attack across holes.
//!
//! The board has from 1 to 8 rows and from 1 to 9 columns, and need not be square. A whole board of
//! 8 × 8 has 92 ways.
//!
//! ```text
//! .#..      1: columns 2, 0, 3, 1. The hole rules out 1, 3, 0, 2
//! ....
//! ....
//! ....
//! ```
//!
//! Check it with `cargo learn check count_queens`.
//! Stuck? Try `cargo learn hint count_queens`.

fn placements(board: &[Vec<u8>]) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| placements(&case.rows()));
