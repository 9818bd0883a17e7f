//! # Is it perfect?
//!
//! *Twenty minutes.* Say whether there is exactly one path between every two open cells of the maze.
//! Its start and goal play no part. A maze with no open cell is not perfect, and a maze with one is.
//! `maze.open().points()` gives every cell, wall or not.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so a path can be too long for recursion.
//!
//! ```text
//! ...      true        ...      false: it has a loop
//! .#.                  ..#
//! ```
//!
//! Check it with `cargo learn check is_perfect`.
//! Stuck? Try `cargo learn hint is_perfect`.

use mazebook::Maze;

fn is_perfect(maze: &Maze) -> bool {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| is_perfect(&case.maze()));
