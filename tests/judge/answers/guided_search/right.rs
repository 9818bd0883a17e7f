use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazebook::chapters::dijkstra::Routes;
use mazebook::{Cost, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let guess = mazebook::chapters::astar::estimate(maze);
    let (mut routes, mut closed) = (Routes::new(maze, watch), maze.grid_of(false));
    let mut open = BinaryHeap::from([(Reverse(Cost::ZERO), routes.start()?)]);
    while let Some((_, cell)) = open.pop() {
        if std::mem::replace(&mut closed[cell], true) {
            continue;
        } else if routes.is_goal(cell) {
            return Some(routes.path_to(cell));
        }
        for to in maze.neighbors(cell).filter(|&to| !closed[to]) {
            let paid = routes.cost(cell) + maze.price(cell, to);
            if paid <= routes.cost(to) {
                routes.relax(to, cell, paid);
                open.push((Reverse(paid + guess(to)), to));
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
