use std::cmp::Reverse;
use std::collections::BTreeSet;

use mazebook::chapters::dijkstra::Routes;
use mazebook::{Cost, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut routes = Routes::new(maze, watch);
    let mut open = BTreeSet::from([(Cost::ZERO, Reverse(routes.start()?))]);
    while let Some((paid, Reverse(cell))) = open.pop_first() {
        if routes.is_goal(cell) {
            return Some(routes.path_to(cell));
        }
        for to in maze.neighbors(cell) {
            let (old, new) = (routes.cost(to), paid + maze.price(cell, to));
            if old > new {
                open.remove(&(old, Reverse(to)));
                open.insert((new, Reverse(to)));
                routes.relax(to, cell, new);
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
