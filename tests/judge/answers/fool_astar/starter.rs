use mazebook::{Grid, Maze, Point};

fn trap(height: usize, width: usize) -> Maze {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| trap(case.height(), case.width()).to_string());
