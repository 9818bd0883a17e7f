use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazebook::chapters::dijkstra::Routes;
use mazebook::{Cost, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut routes = Routes::new(maze, watch);
    let mut heap = BinaryHeap::new();
    heap.push((Reverse(Cost::ZERO), routes.start()?));
    while let Some((Reverse(cost), cell)) = heap.pop() {
        if routes.is_stale(cell, cost) {
            continue;
        }
        if routes.is_goal(cell) {
            return Some(routes.path_to(cell));
        }
        for next in maze.neighbors(cell) {
            let total = cost + maze.price(cell, next);
            if total <= routes.cost(next) {
                routes.relax(next, cell, total);
                heap.push((Reverse(total), next));
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
