use mazebook::Maze;

fn average_cells(maze: &Maze) -> f64 {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| average_cells(&case.maze()));
