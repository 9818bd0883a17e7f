//! # Check any answer
//!
//! *30 minutes.* The chapter's property looks only at the number of moves, and a path can have the
//! right length and still be nonsense. Write the whole property.
//!
//! `check` is given a flat maze with four moves, and what some search answered. A right answer is a
//! shortest path from the start to the goal, both included, or `None` if there is no path. Either end
//! may be a wall, and then there is none. The start may be the goal.
//!
//! It must panic, as a failed `assert!` does, on every wrong answer. It must return on every right
//! one, whichever shortest path that is. The judge tries it on three right searches and twenty wrong
//! ones. A maze has from 1 to 300 cells, in any shape, so an oracle may be as slow as the chapter's
//! `fewest_moves`. You may also just call that one.
//!
//! ```text
//! S.#      Some([(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)])    return
//! ...      Some([(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)])    panic: (0, 2) is a wall
//! ..G      None                                              panic: there is a path
//! ```
//!
//! Check it with `cargo learn check check_path`.
//! Stuck? Try `cargo learn hint check_path`.

use mazebook::chapters::testing::fewest_moves;
use mazebook::{Maze, Path};

fn check(maze: &Maze, answer: Option<Path>) {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::testing::checks(case, check));
