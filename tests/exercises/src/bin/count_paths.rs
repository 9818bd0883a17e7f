//! # Count the shortest paths
//!
//! *Half an hour.* Return how many different paths from the start to the goal have the fewest moves:
//! 0 if there is no path, and 1 if the start is the goal and is open.
//!
//! Write your own BFS, or use `Levels::of(maze)` with its `order`, `level`, `further` and `nearer`. A
//! `BigUint` is made by `BigUint::ZERO` or `BigUint::from(1_u8)`, and added to by `a += &b`.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so a path can be too long for recursion, and the
//! answer too large for a `u128`.
//!
//! ```text
//! S..      3
//! ..G
//! ```
//!
//! Check it with `cargo learn check count_paths`.
//! Stuck? Try `cargo learn hint count_paths`.

use mazebook::Maze;
use mazebook::chapters::count::{BigUint, Levels};

fn count(maze: &Maze) -> BigUint {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| count(&case.maze()));
