use std::collections::VecDeque;

use mazebook::chapters::bfs::Signs;
use mazebook::{Direction, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut signs = Signs::new(maze, watch);
    let mut queue = VecDeque::from([signs.start()?]);
    loop {
        // An empty queue means that there is no path.
        let here = queue.pop_front()?;
        if signs.is_goal(here) {
            return Some(signs.path_to(here));
        }
        for next in Direction::STRAIGHT.map(|direction| here.step(direction)) {
            if signs.is_available(next) {
                signs.visit(next, here);
                queue.push_back(next);
            }
        }
    }
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
