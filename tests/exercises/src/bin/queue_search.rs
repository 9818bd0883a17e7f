//! # Search with a queue
//!
//! *Twenty minutes.* Write the chapter's search from its pseudocode.
//!
//! Return a path with the fewest moves from the start to the goal, or `None`. Keep the marks in
//! `Signs`, whose verbs are `start`, `is_goal`, `is_available`, `visit` and `path_to`. Try the
//! neighbours in any order, since any shortest path will do, but `visit` no cell twice.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so a path can be too long for recursion. Either end
//! may be a wall, and the start may be the goal.
//!
//! ```text
//! S..      Some([(0, 0), (1, 0)])
//! G..
//! ```
//!
//! Check it with `cargo learn check queue_search`.
//! Stuck? Try `cargo learn hint queue_search`.

use std::collections::VecDeque;

use mazebook::chapters::bfs::Signs;
use mazebook::{Direction, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
