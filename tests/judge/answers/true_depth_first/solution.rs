use mazebook::chapters::dfs::Trail;
use mazebook::{Direction, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut trail = Trail::new(maze, watch);
    let mut stack = vec![trail.start()?];
    while let Some(&here) = stack.last() {
        if here == maze.goal() {
            return Some(trail.path_to(here));
        }
        let neighbors = Direction::STRAIGHT.map(|direction| here.step(direction));
        if let Some(&next) = neighbors.iter().find(|&&next| trail.is_available(next)) {
            trail.visit(next, here);
            stack.push(next);
        } else {
            stack.pop();
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
