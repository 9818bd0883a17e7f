//! # Catch twelve wrong searches
//!
//! *45 minutes.* This time you write the tests. The judge has fifteen searches, each of which claims
//! to find a shortest path on flat ground with four moves. Three are right, and twelve have a bug.
//!
//! Return a list of examples. Each is a maze with the fewest moves from its start to its goal, or
//! with `None` if there is no path, as when an end is a wall. A search fails an example if it gives
//! any other number of moves. The right searches must pass them all. Each of the twelve wrong
//! searches must fail at least one example. Write at most 8 examples, each with at most 100 cells.
//!
//! ```text
//! (maze("S. .G"), Some(2))      a maze of two rows, in which G is two moves from S
//! ```
//!
//! Run the check early. It says how many you have caught, and describes one that got away. For what
//! letters cannot draw, change a maze with `set_ends` or `set_open`.
//!
//! Check it with `cargo learn check pick_examples`.
//! Stuck? Try `cargo learn hint pick_examples`.

use mazebook::{Maze, Point};

fn maze(rows: &str) -> Maze {
    rows.replace(' ', "\n").parse().unwrap_or_else(|error| panic!("{rows:?}: {error}"))
}

fn examples() -> Vec<(Maze, Option<usize>)> {
    vec![(maze("S. .G"), Some(2))]
}

// The judge calls your code from here.
harness::judge!(|_, _| examples());
