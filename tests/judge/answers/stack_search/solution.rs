use mazebook::chapters::dfs::Trail;
use mazebook::{Direction, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut trail = Trail::new(maze, watch);
    let mut stack = vec![trail.start()?];
    loop {
        // An empty stack means that there is no path.
        let here = stack.pop()?;
        if trail.is_goal(here) {
            return Some(trail.path_to(here));
        }
        for next in Direction::STRAIGHT.map(|direction| here.step(direction)) {
            if trail.is_available(next) {
                trail.visit(next, here);
                stack.push(next);
            }
        }
    }
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
