use mazebook::{Grid, Maze, Point};

fn tours(maze: &Maze) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| tours(&case.maze()));
