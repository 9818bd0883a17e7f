//! # Find the bugs
//!
//! *Twenty minutes.* This search should return a cheapest path, or `None`, and examine no cell twice.
//! A move costs 1 plus the height gained. Its author tried it on flat ground, where it works.
//!
//! It has two bugs. Find them by reading if you can, and mend them. `cargo learn check fix_dijkstra`
//! shows a maze on which it fails. Calling `routes.is_goal` on a cell, or relaxing from it, counts as
//! examining it, unless `routes.is_stale` then has you skip that entry.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so a path can be too long for recursion. Heights
//! run from 0 to 9. Either end may be a wall, and the start may be the goal.
//!
//! ```text
//! S.G      heights 0 9 0      the way round costs 4, and the way over costs 11
//! ...              0 0 0
//! ```
//!
//! Check it with `cargo learn check fix_dijkstra`.
//! Stuck? Try `cargo learn hint fix_dijkstra`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazebook::chapters::dijkstra::Routes;
use mazebook::{Cost, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut routes = Routes::new(maze, watch);
    let mut heap = BinaryHeap::from([(Reverse(Cost::ZERO), routes.start()?)]);
    while let Some((Reverse(cost), here)) = heap.pop() {
        if routes.is_goal(here) {
            return Some(routes.path_to(here));
        }
        for next in maze.neighbors(here) {
            let offer = cost + maze.price(here, next);
            if offer >= routes.cost(next) {
                continue;
            }
            routes.relax(next, here, offer);
            if next == maze.goal() {
                return Some(routes.path_to(next));
            }
            heap.push((Reverse(offer), next));
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
