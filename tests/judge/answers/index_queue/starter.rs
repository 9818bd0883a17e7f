use mazebook::{Maze, Point};

fn filled_queue(maze: &Maze) -> Vec<(Point, Option<usize>)> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| filled_queue(&case.maze()));
