use mazebook::{Grid, Maze};

fn jump_table(maze: &Maze) -> Grid<usize> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| jump_table(&case.maze()).cells().to_vec());
