//! # Truly depth first
//!
//! *An hour.* Recursion goes in true depth-first order, but a long corridor overflows its stack. The
//! chapter's loop is safe, but goes in another order. Have both.
//!
//! Walk into cells in the order that recursion would: try right, down, left, up, and go as far as you
//! can through one neighbour before you try the next. Use a `Trail`, and call `trail.visit(cell, from)`
//! at the moment that you walk into `cell`. Stop on the goal and return the path, or return `None`.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so a path can be too long for recursion. Either end
//! may be a wall, and the start may be the goal.
//!
//! ```text
//! S.      visits (0, 1), then (1, 1), then (1, 0) from (1, 1)
//! G.
//! ```
//!
//! Check it with `cargo learn check true_depth_first`.
//! Stuck? Try `cargo learn hint true_depth_first`.

use mazebook::chapters::dfs::Trail;
use mazebook::{Direction, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
