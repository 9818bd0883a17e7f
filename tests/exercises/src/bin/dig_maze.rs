//! # Dig a maze
//!
//! *Half an hour.* Return the floor plan of a random perfect maze, `true` for open, made by any method,
//! recursion included.
//!
//! `height` and `width` are odd, and from 3 to 101. Rooms are the cells whose row and column are both
//! odd, and all must be open. A door is a cell between two rooms. Every other cell is wall. Open doors
//! so that there is exactly one path between any two rooms. Choose them with `dice.below(n)`, which
//! gives one of `0..n`. At 11 × 11, no maze may come up as often as one time in 200. A maze that has a
//! thousand rooms or more must have at least 16 different rows.
//!
//! ```text
//! #####      one answer for 5 × 5
//! #...#
//! ###.#
//! #...#
//! #####
//! ```
//!
//! Check it with `cargo learn check dig_maze`.
//! Stuck? Try `cargo learn hint dig_maze`.

use harness::Dice;
use mazebook::{Direction, Grid, Point};

fn dig(height: usize, width: usize, dice: &mut Dice) -> Grid<bool> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::drawn(&dig(
    case.height(),
    case.width(),
    &mut Dice::of(case)
)));
