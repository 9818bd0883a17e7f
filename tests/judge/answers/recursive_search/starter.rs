use mazebook::{Grid, Maze, Path, Point};

fn search(maze: &Maze) -> Option<Path> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| search(&case.maze()));
