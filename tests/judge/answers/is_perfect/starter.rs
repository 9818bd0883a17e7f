use mazebook::Maze;

fn is_perfect(maze: &Maze) -> bool {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| is_perfect(&case.maze()));
