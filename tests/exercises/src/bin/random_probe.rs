//! # Probe at random
//!
//! *Half an hour.* Deng asks you to cure his worst case by probing in random order.
//!
//! Write the search of chapter 2 on a `Laby`, but whenever it advances, each available neighbour must
//! be as likely as any other. Backtrack only from a cell that has none. Choose with `dice.below(n)`,
//! which gives one of `0..n`. `laby.probe(here, turn)` calls `turn(here, tried)` for the direction to
//! try after `tried`, which is `Eswn::Unknown` at first, until one is available or `turn` says
//! `Eswn::NoWay`. Return the path, or `None`.
//!
//! The judge works out your odds at a crossing, and counts your choices in larger mazes. A maze has
//! from 1 to 70,000 cells, in any shape, so a path can be too long for recursion. Either end may be a
//! wall, and the start may be the goal.
//!
//! ```text
//! S.      goes by (0, 1) half of the time, and by (1, 0) the other half
//! .G
//! ```
//!
//! Check it with `cargo learn check random_probe`.
//! Stuck? Try `cargo learn hint random_probe`.

use harness::Dice;
use mazebook::chapters::labyrinth::{Eswn, Laby};
use mazebook::{Maze, Path, Watch};

fn search(maze: &Maze, dice: &mut Dice, watch: impl Watch) -> Option<Path> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), &mut Dice::of(case), watch));
