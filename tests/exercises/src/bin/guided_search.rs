//! # Search with an estimate
//!
//! *Half an hour.* Write A\*, with `Routes` as in chapter 6, and return a cheapest path or `None`.
//!
//! Some mazes are hilly, and in some `maze.moves()` is `Moves::Eight`. `maze.neighbors` and
//! `maze.price` know about both. No move costs less than its length, `Cost::STRAIGHT` or
//! `Cost::DIAGONAL`. Your estimate must be as good as the distance across an empty room: examine no
//! cell whose cost plus that distance is more than the cost of the path. Calling `routes.is_goal` on a
//! cell, or relaxing from it, counts as examining it, unless `routes.is_stale` then has you skip that
//! entry. No cell may have two turns. Break ties freely.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so a path can be too long for recursion. Heights
//! run from 0 to 9. Either end may be a wall, and the start may be the goal.
//!
//! ```text
//! ..S.G      examines (0, 2), (0, 3) and (0, 4), and nothing to the left
//! ```
//!
//! Check it with `cargo learn check guided_search`.
//! Stuck? Try `cargo learn hint guided_search`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazebook::chapters::astar::{manhattan, octile};
use mazebook::chapters::dijkstra::Routes;
use mazebook::maze::Moves;
use mazebook::{Cost, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
