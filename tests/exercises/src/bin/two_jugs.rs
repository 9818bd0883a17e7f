//! # Two jugs
//!
//! *Half an hour.* You have a tap, a drain and two empty jugs, which can hold `sizes[0]` and `sizes[1]`
//! litres. A move is to fill a jug, to empty a jug, or to pour one into the other until the first is empty
//! or the second is full. Return the fewest moves after which one of the jugs holds exactly `wanted`
//! litres, or `None` if that never happens.
//!
//! Each size is from 1 to 1,000, and `wanted` is from 0 to 1,000. An empty jug holds 0.
//!
//! ```text
//! sizes = [3, 5], wanted = 4      Some(6): [0, 5], [3, 2], [0, 2], [2, 0], [2, 5], [3, 4]
//! sizes = [2, 4], wanted = 3      None
//! ```
//!
//! Check it with `cargo learn check two_jugs`.
//! Stuck? Try `cargo learn hint two_jugs`.

use std::collections::{HashSet, VecDeque};

fn two_jugs(sizes: [usize; 2], wanted: usize) -> Option<usize> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_jugs(case, two_jugs));
