use std::collections::{BinaryHeap, HashSet};

use mazebook::chapters::dijkstra::Routes;
use mazebook::{Cost, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let h = mazebook::chapters::astar::estimate(maze);
    let mut routes = Routes::new(maze, watch);
    let mut closed = HashSet::new();
    let mut open = BinaryHeap::from([(Cost::ZERO, routes.start()?)]);
    while let Some((_, u)) = open.pop() {
        if !closed.insert(u) {
            continue;
        }
        if routes.is_goal(u) {
            return Some(routes.path_to(u));
        }
        for v in maze.neighbors(u) {
            let g = routes.cost(u) + maze.price(u, v);
            if g < routes.cost(v) {
                routes.relax(v, u, g);
                open.push((g + h(v), v));
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
