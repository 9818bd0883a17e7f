use mazebook::chapters::dfs::Trail;
use mazebook::{Direction, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut trail = Trail::new(maze, watch);
    let mut stack = vec![trail.start()?];
    while let Some(p) = stack.pop() {
        if trail.is_goal(p) {
            return Some(trail.path_to(p));
        }
        for way in Direction::STRAIGHT.into_iter().rev() {
            if trail.is_available(p.step(way)) {
                trail.visit(p.step(way), p);
                stack.push(p.step(way));
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
