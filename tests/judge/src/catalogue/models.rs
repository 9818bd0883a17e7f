//! What the checks know about searching.

use std::collections::VecDeque;

use mazebook::{Cost, Grid, Maze};

/// The cost of the cheapest route to every cell, by lowering costs until none can be lowered.
pub fn costs(maze: &Maze) -> Grid<Cost> {
    let mut costs = maze.grid_of(Cost::INFINITE);
    let mut lowered = VecDeque::from_iter(maze.open_start());
    lowered.iter().for_each(|&start| costs[start] = Cost::ZERO);
    while let Some(here) = lowered.pop_front() {
        for next in maze.neighbors(here) {
            let cost = costs[here] + maze.price(here, next);
            if cost < costs[next] {
                costs[next] = cost;
                lowered.push_back(next);
            }
        }
    }
    costs
}
