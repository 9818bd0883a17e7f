use mazebook::chapters::dfs::Trail;
use mazebook::{Direction, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut trail = Trail::new(maze, watch);
    let mut here = trail.start()?;
    let mut later = Vec::new();
    while !trail.is_goal(here) {
        later.extend(Direction::STRAIGHT.iter().rev().map(|&way| (here.step(way), here)));
        let (cell, from) = std::iter::from_fn(|| later.pop()).find(|m| trail.is_available(m.0))?;
        trail.visit(cell, from);
        here = cell;
    }
    Some(trail.path_to(here))
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
