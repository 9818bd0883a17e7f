use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazebook::chapters::dijkstra::Routes;
use mazebook::{Cost, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut routes = Routes::new(maze, watch);
    let mut heap = BinaryHeap::from([Reverse((Cost::ZERO, routes.start()?))]);
    loop {
        // An empty heap means that there is no path.
        let Reverse((cost, here)) = heap.pop()?;
        if routes.is_stale(here, cost) {
            continue;
        }
        if routes.is_goal(here) {
            return Some(routes.path_to(here));
        }
        for next in maze.neighbors(here) {
            let new_cost = cost + maze.price(here, next);
            if new_cost < routes.cost(next) {
                routes.relax(next, here, new_cost);
                heap.push(Reverse((new_cost, next)));
            }
        }
    }
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
