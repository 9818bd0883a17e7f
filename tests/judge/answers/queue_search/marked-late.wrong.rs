use std::collections::VecDeque;

use mazebook::chapters::bfs::Signs;
use mazebook::{Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut signs = Signs::new(maze, watch);
    let mut queue = VecDeque::new();
    let start = signs.start()?;
    queue.push_back((start, start));
    while let Some((cell, from)) = queue.pop_front() {
        signs.visit(cell, from);
        if signs.is_goal(cell) {
            return Some(signs.path_to(cell));
        }
        for next in maze.neighbors(cell) {
            if signs.is_available(next) {
                queue.push_back((next, cell));
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
