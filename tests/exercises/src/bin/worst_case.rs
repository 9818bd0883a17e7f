//! # So near, and yet so far
//!
//! *Ten minutes.* Deng asks for a maze whose start and goal are side by side, and on which his search
//! still walks into every cell.
//!
//! The maze is an empty room of `height` rows and `width` columns, each at least 2, with no wall round
//! it. Return `(start, goal)`. They must share a side, and the search, which probes east, south, west,
//! north, must enter every cell of the room by the time that it stands on the goal.
//!
//! ```text
//! SG.      will not do for 2 × 3: the search enters 2 cells of the 6
//! ...
//! ```
//!
//! Check it with `cargo learn check worst_case`.
//! Stuck? Try `cargo learn hint worst_case`.

use mazebook::Point;

fn worst_ends(height: usize, width: usize) -> (Point, Point) {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| worst_ends(case.height(), case.width()));
