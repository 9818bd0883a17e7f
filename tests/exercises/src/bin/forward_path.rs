//! # The path, from the start
//!
//! *Ten minutes.* Song's program prints its path backwards, and he asks for it the right way round.
//!
//! A search has finished. `predecessor[cell]` is the cell from which it reached `cell`, or `None` for
//! the start and for cells that it never reached. Return the path from `maze.start()` to
//! `maze.goal()`, both included. Return `None` if the goal was not reached or the start is a wall
//! (`maze.is_open` tells). The start may be the goal.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so a path can be too long for recursion.
//!
//! ```text
//! S.#      Some([(0, 0), (0, 1), (1, 1), (1, 2)])
//! #.G
//! ```
//!
//! Check it with `cargo learn check forward_path`.
//! Stuck? Try `cargo learn hint forward_path`.

use mazebook::{Grid, Maze, Path, Point};

fn forward_path(predecessor: &Grid<Option<Point>>, maze: &Maze) -> Option<Path> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| forward_path(&harness::given::predecessors(case), &case.maze()));
