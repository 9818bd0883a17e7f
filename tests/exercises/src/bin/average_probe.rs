//! # The luck of the draw
//!
//! *An hour.* The chapter ran many seeds to learn how random probing fares. In a maze with no loops you
//! can work it out exactly, and throw no dice at all.
//!
//! Return the average number of cells that random probing stands on, over all the ways that its shuffles
//! can fall. A cell counts once, and the start and the goal count too. The search stops on the goal. If
//! there is no path it tries all that it can reach, but if either end is a wall it never sets out, and
//! the answer is 0. The judge compares three decimals.
//!
//! A maze has from 1 to 70,000 cells, in any shape, and no loops, so a path can be too long for
//! recursion. Either end may be a wall, and the start may be the goal.
//!
//! ```text
//! .S.G.      3.5: half of the runs go right at once and stand on 3 cells,
//!            and the other half go left first and stand on 4
//! ```
//!
//! Check it with `cargo learn check average_probe`.
//! Stuck? Try `cargo learn hint average_probe`.

use mazebook::Maze;

fn average_cells(maze: &Maze) -> f64 {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| average_cells(&case.maze()));
