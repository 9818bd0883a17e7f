use std::collections::VecDeque;

use mazebook::chapters::bfs::Signs;
use mazebook::{Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut signs = Signs::new(maze, watch);
    let mut queue = VecDeque::new();
    queue.push_back(signs.start()?);
    while let Some(cell) = queue.pop_back() {
        if signs.is_goal(cell) {
            return Some(signs.path_to(cell));
        }
        for next in maze.neighbors(cell) {
            if signs.is_available(next) {
                signs.visit(next, cell);
                queue.push_back(next);
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
