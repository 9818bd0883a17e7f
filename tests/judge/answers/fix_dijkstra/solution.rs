use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazebook::chapters::dijkstra::Routes;
use mazebook::{Cost, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut routes = Routes::new(maze, watch);
    let mut heap = BinaryHeap::from([(Reverse(Cost::ZERO), routes.start()?)]);
    while let Some((Reverse(cost), here)) = heap.pop() {
        // One bug: without this, a cell had a turn for each of its entries.
        if routes.is_stale(here, cost) {
            continue;
        }
        if routes.is_goal(here) {
            return Some(routes.path_to(here));
        }
        for next in maze.neighbors(here) {
            let offer = cost + maze.price(here, next);
            if offer >= routes.cost(next) {
                continue;
            }
            // The other: the search returned here, though the goal could still get cheaper.
            routes.relax(next, here, offer);
            heap.push((Reverse(offer), next));
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
