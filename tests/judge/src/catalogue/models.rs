//! What the checks know about searching.

use std::collections::VecDeque;

use mazebook::{Cost, Grid, Maze};

/// Which cell a search turns to next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Frontier {
    /// The newest, marked when it was pushed: chapter 1.
    Stack,
    /// A neighbour of the end of the path, marked as it is entered: chapter 2, and recursion.
    Path,
    /// The oldest, marked when it was pushed: chapter 3.
    Queue,
    /// The cheapest: chapter 6.
    Heap,
    /// The one with the least cost plus estimate: chapter 7.
    GuidedHeap,
    /// As `Path`, with the neighbour chosen by dice: chapter 4.
    RandomPath,
}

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
