use mazebook::{Grid, Maze, Path, Point};

fn search(maze: &Maze) -> Option<Path> {
    mazebook::chapters::labyrinth::search(maze, ())
}

// The judge calls your code from here.
harness::judge!(|case, _| search(&case.maze()));
