use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazebook::chapters::astar::{manhattan, octile};
use mazebook::chapters::dijkstra::Routes;
use mazebook::maze::Moves;
use mazebook::{Cost, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let est = |c| {
        if maze.moves() == Moves::Eight {
            octile(c, maze.goal())
        } else {
            manhattan(c, maze.goal())
        }
    };
    let mut r = Routes::new(maze, watch);
    let mut done = std::collections::HashSet::new();
    let mut h = BinaryHeap::new();
    h.push(Reverse((Cost::ZERO, r.start()?)));
    while let Some(Reverse((_f, c))) = h.pop() {
        done.insert(c);
        if r.is_stale(c, _f) {
            continue;
        }
        if r.is_goal(c) {
            return Some(r.path_to(c));
        }
        for n in maze.neighbors(c) {
            let ng = r.cost(c) + maze.price(c, n);
            if ng < r.cost(n) {
                r.relax(n, c, ng);
                h.push(Reverse((ng + est(n), n)));
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
