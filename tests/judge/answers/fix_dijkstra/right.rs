use std::collections::BinaryHeap;

use mazebook::chapters::dijkstra::{Entry, Routes};
use mazebook::{Cost, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut routes = Routes::new(maze, watch);
    let mut heap = BinaryHeap::from([Entry::new(routes.start()?, Cost::ZERO, Cost::ZERO)]);
    while let Some(Entry { cell, cost, .. }) = heap.pop() {
        if routes.is_goal(cell) {
            return Some(routes.path_to(cell));
        } else if !routes.is_stale(cell, cost) {
            for (to, offer) in maze.neighbors(cell).map(|to| (to, cost + maze.price(cell, to))) {
                if offer < routes.cost(to) {
                    heap.push(Entry::new(to, offer, Cost::ZERO));
                    routes.relax(to, cell, offer);
                }
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
