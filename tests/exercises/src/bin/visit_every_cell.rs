//! # Every cell, once
//!
//! *An hour.* Count the paths from the start to the goal that stand on every open cell exactly once.
//! Moves are right, down, left and up. If either end is a wall, there are none. A maze has from 1 to 20
//! cells, in any shape.
//!
//! ```text
//! S..      2: along the rows, or along the columns
//! ...
//! ..G
//! ```
//!
//! Check it with `cargo learn check visit_every_cell`.
//! Stuck? Try `cargo learn hint visit_every_cell`.

use mazebook::{Grid, Maze, Point};

fn tours(maze: &Maze) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| tours(&case.maze()));
