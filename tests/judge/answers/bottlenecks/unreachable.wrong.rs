use mazebook::chapters::count::Levels;
use mazebook::{Maze, Point};

use std::collections::HashSet;
fn bottlenecks(maze: &Maze) -> Vec<Point> {
    let lv = Levels::of(maze);

    let mut layer = HashSet::from([maze.goal()]);
    let mut out = vec![];
    while !layer.is_empty() {
        if layer.len() == 1 {
            out.extend(layer.iter().copied());
        }
        layer = layer.iter().flat_map(|&c| lv.nearer(c)).collect();
    }
    out.reverse();
    out
}

// The judge calls your code from here.
harness::judge!(|case, _| bottlenecks(&case.maze()));
