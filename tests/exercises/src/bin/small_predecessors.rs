//! # Predecessors in two bits
//!
//! *Half an hour.* Song keeps a row and a column for each predecessor, and asks whether less would do.
//!
//! You get one byte for every four cells, rounded up, and all zero at first. `store` must note in them
//! that `cell` was reached `from` a neighbour, and `load` must give that neighbour back. `width` is the
//! number of columns. Each cell is stored at most once, and only stored cells are loaded. The judge
//! stores each predecessor that the chapter's search finds, and then loads them all. A maze has from 1
//! to 70,000 cells, in any shape.
//!
//! A byte holds four numbers from 0 to 3, two bits each. `x << 2` moves the bits of `x` up two places,
//! and `x >> 2` moves them down. `a | b` has the bits of both, and `x & 3` keeps only the lowest two.
//! So `(2 << 4) | 1` is `0b10_00_01`, and `(0b10_00_01 >> 4) & 3` is 2 again.
//!
//! ```text
//! store(bytes, 5, (2, 3), (2, 2));   load(bytes, 5, (2, 3)) == (2, 2)
//! ```
//!
//! Check it with `cargo learn check small_predecessors`.
//! Stuck? Try `cargo learn hint small_predecessors`.

use mazebook::{Direction, Point};

fn store(bytes: &mut [u8], width: usize, cell: Point, from: Point) {
    todo!()
}

fn load(bytes: &[u8], width: usize, cell: Point) -> Point {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::path_through(case, store, load));
