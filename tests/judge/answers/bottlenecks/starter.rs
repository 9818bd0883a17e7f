use mazebook::chapters::count::Levels;
use mazebook::{Maze, Point};

fn bottlenecks(maze: &Maze) -> Vec<Point> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| bottlenecks(&case.maze()));
