//! # Wind up the thread
//!
//! *Twenty minutes.* Someone followed Deng's search through a maze and wrote down every cell that it
//! stood on, going forward and coming back. Recover the path from that `walk` alone.
//!
//! Return the cells that are still on the route when the walk ends, in order. A walk ends on the goal,
//! or else is empty, and an empty walk gives an empty path. The walk and the maze may each have 60,000
//! cells, so neither recurse nor search the path for each of them.
//!
//! ```text
//! S..      walk: (0, 0) (0, 1) (0, 2) (0, 1) (1, 1)
//! #G#      path: (0, 0) (0, 1) (1, 1)
//! ```
//!
//! Check it with `cargo learn check erase_dead_ends`.
//! Stuck? Try `cargo learn hint erase_dead_ends`.

use mazebook::{Path, Point};

fn path_of(walk: &[Point]) -> Path {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| path_of(&harness::given::walk(case)));
