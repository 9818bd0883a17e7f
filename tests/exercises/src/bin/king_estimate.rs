//! # The best estimate
//!
//! *Ten minutes.* In a game, a straight move costs 10 and a diagonal move costs `diagonal`, which is
//! anything from 10 to 30.
//!
//! Return the highest estimate that is never too high: the cost of the cheapest route from `from` to
//! `to` across an empty room. The room has from 1 to 70,000 cells, in any shape.
//!
//! ```text
//! S...      with diagonal = 14: 34
//! ...G      with diagonal = 25: 40
//! ```
//!
//! Check it with `cargo learn check king_estimate`.
//! Stuck? Try `cargo learn hint king_estimate`.

use mazebook::Point;

fn estimate(from: Point, to: Point, diagonal: usize) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| estimate(case.start, case.goal, case.number));
