use std::collections::HashSet;

use mazebook::chapters::dfs::Trail;
use mazebook::{Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut trail = Trail::new(maze, watch);
    let mut here = trail.start()?;
    let mut pushed = HashSet::from([here]);
    let mut stack = Vec::new();
    while here != maze.goal() {
        let fresh: Vec<_> = maze.neighbors(here).filter(|&cell| pushed.insert(cell)).collect();
        stack.extend(fresh.iter().rev().map(|&cell| (cell, here)));
        let (cell, from) = stack.pop()?;
        trail.visit(cell, from);
        here = cell;
    }
    Some(trail.path_to(here))
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
