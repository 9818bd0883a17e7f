use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazebook::chapters::astar::{manhattan, octile};
use mazebook::chapters::dijkstra::Routes;
use mazebook::maze::Moves;
use mazebook::{Cost, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let estimate = match maze.moves() {
        Moves::Four => manhattan,
        Moves::Eight => octile,
    };
    let mut routes = Routes::new(maze, watch);
    // The start is alone in the heap, so its priority does not matter.
    let mut heap = BinaryHeap::from([Reverse((Cost::ZERO, Cost::ZERO, routes.start()?))]);
    loop {
        let Reverse((_, cost, here)) = heap.pop()?;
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
                heap.push(Reverse((new_cost + estimate(next, maze.goal()), new_cost, next)));
            }
        }
    }
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
