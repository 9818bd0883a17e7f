//! # Search by recursion
//!
//! *Half an hour.* Song asks for a search that calls itself, and so needs no predecessors.
//!
//! From each cell, try the neighbours right, down, left, up (`maze.neighbors(cell)` gives the open ones
//! in that order). Go as far as you can through one before you try the next, and never enter a cell
//! twice. Return the first path to the goal that this finds, start first, or `None`. Either end may be
//! a wall, and the start may be the goal. A maze has from 1 to 400 cells, in any shape, so the call
//! stack is deep enough.
//!
//! ```text
//! S..      Some([(0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0)])
//! G..
//! ```
//!
//! Check it with `cargo learn check recursive_search`.
//! Stuck? Try `cargo learn hint recursive_search`.

use mazebook::{Grid, Maze, Path, Point};

fn search(maze: &Maze) -> Option<Path> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| search(&case.maze()));
