//! # So near, and yet so far
//!
//! *Ten minutes.* Deng asks for a maze whose start and goal are side by side, and on which his search
//! still walks into every cell. The chapter's answer ends with a very long path. Find one in which all
//! that walking is in vain.
//!
//! The maze is a room of `height` rows and `width` columns, each at least 2, with up to 70,000 cells
//! and no wall round it. You must turn one cell into a wall. Return `[start, goal, wall]`, three
//! different cells. The start and the goal must share a side. The search, which probes east, south,
//! west, north, must enter every open cell, and yet return a path of just two.
//!
//! ```text
//! GS.      will not do for 2 × 3: the search enters all 5 cells,
//! ..#      but its path has 4
//! ```
//!
//! Check it with `cargo learn check worst_case`.
//! Stuck? Try `cargo learn hint worst_case`.

use mazebook::Point;

/// The start, the goal and the wall.
fn worst_room(height: usize, width: usize) -> [Point; 3] {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| worst_room(case.height(), case.width()).to_vec());
