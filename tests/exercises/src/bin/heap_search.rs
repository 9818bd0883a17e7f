//! # Search with a heap
//!
//! *Half an hour.* Write Dijkstra's algorithm from its pseudocode.
//!
//! Return a cheapest path from the start to the goal, or `None`. The ground is hilly: a move costs
//! `maze.price(from, to)`, which is 1 plus the height gained. Keep the costs in `Routes`, whose verbs
//! are `start`, `is_stale`, `is_goal`, `cost`, `relax` and `path_to`. Calling `is_goal` on a cell, or
//! relaxing from it, counts as examining it, unless `is_stale` then has you skip that entry. Examine a
//! cell only once its cost is final, and give no cell a second turn. Break ties as you like.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so a path can be too long for recursion. Heights
//! run from 0 to 9. Either end may be a wall, and the start may be the goal.
//!
//! ```text
//! S.G      heights 0 9 0      the way round costs 4, and the way over costs 11
//! ...              0 0 0
//! ```
//!
//! Check it with `cargo learn check heap_search`.
//! Stuck? Try `cargo learn hint heap_search`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazebook::chapters::dijkstra::Routes;
use mazebook::{Cost, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
