//! # Where every path must pass
//!
//! *An hour.* Return the cells that lie on every shortest path from the start to the goal, in the
//! order in which a path meets them. The two ends are among them. With no path, return an empty list.
//!
//! `Levels::of(maze)` has `level(cell)` and `nearer(cell)`.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so it can have far too many shortest paths to list,
//! and a path too long for recursion or to search again for each of its cells. Either end may be a
//! wall, and the start may be the goal.
//!
//! ```text
//! S.#      [(0, 0), (1, 1), (1, 2)]
//! ..G
//! ```
//!
//! Check it with `cargo learn check bottlenecks`.
//! Stuck? Try `cargo learn hint bottlenecks`.

use mazebook::chapters::count::Levels;
use mazebook::{Maze, Point};

fn bottlenecks(maze: &Maze) -> Vec<Point> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| bottlenecks(&case.maze()));
