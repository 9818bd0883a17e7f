//! # Search with a stack
//!
//! *Twenty minutes.* Close the book and write the chapter's search from its pseudocode.
//!
//! Return the path from the start to the goal, or `None`. Keep the marks in a `Trail`, whose verbs are
//! `start`, `is_goal`, `is_available`, `visit` and `path_to`. The order is part of the task. Test for
//! the goal when you pop a cell, try its neighbours right, down, left, up (`Direction::STRAIGHT`), and
//! `visit` each one as you push it.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so a path can be too long for recursion. Either end
//! may be a wall, and the start may be the goal.
//!
//! ```text
//! S.      Some([(0, 0), (1, 0), (1, 1)]): down was pushed last, so it is popped first
//! .G
//! ```
//!
//! Check it with `cargo learn check stack_search`.
//! Stuck? Try `cargo learn hint stack_search`.

use mazebook::chapters::dfs::Trail;
use mazebook::{Direction, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
