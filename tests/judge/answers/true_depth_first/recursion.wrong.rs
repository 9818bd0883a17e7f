use mazebook::chapters::dfs::Trail;
use mazebook::{Direction, Maze, Path, Point, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut trail = Trail::new(maze, watch);
    let start = trail.start()?;
    enter(&mut trail, start)
}

fn enter(trail: &mut Trail<impl Watch>, here: Point) -> Option<Path> {
    if trail.is_goal(here) {
        return Some(trail.path_to(here));
    }
    Direction::STRAIGHT.iter().find_map(|&way| {
        trail.is_available(here.step(way)).then(|| trail.visit(here.step(way), here))?;
        enter(trail, here.step(way))
    })
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
