use std::collections::VecDeque;

use mazebook::chapters::dfs::Trail;
use mazebook::{Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    if !maze.is_open(maze.goal()) {
        return None;
    }
    let mut trail = Trail::new(maze, watch);
    let mut waiting = VecDeque::from([trail.start()?]);
    while waiting.front()? != &maze.goal() {
        println!("{waiting:?} in\n{maze}");
        let cell = waiting.pop_front()?;
        let fresh: Vec<_> = maze.neighbors(cell).filter(|&n| trail.is_available(n)).collect();
        for next in fresh {
            waiting.push_front(next);
            trail.visit(next, cell);
        }
    }
    Some(trail.path_to(maze.goal()))
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
