//! # Probe and retreat
//!
//! *Twenty minutes.* Write Deng's search from its pseudocode.
//!
//! Return the path from the start to the goal, or `None`. Keep the cells in a `Laby`, whose verbs are
//! `start`, `is_goal`, `probe`, `advance` and `backtrack`. The order is part of the task. Probe east,
//! south, west, north, which `laby.probe(here, |_, tried| next_eswn(tried))` does, and `backtrack` from
//! each cell that has no way left, even the start.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so a path can be too long for recursion. Either end
//! may be a wall, and the start may be the goal.
//!
//! ```text
//! S..      advance to (0, 1) and (0, 2), backtrack from (0, 2), advance to (1, 1)
//! #G#      Some([(0, 0), (0, 1), (1, 1)])
//! ```
//!
//! Check it with `cargo learn check labyrinth_search`.
//! Stuck? Try `cargo learn hint labyrinth_search`.

use mazebook::chapters::labyrinth::{Eswn, Laby, next_eswn};
use mazebook::{Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
