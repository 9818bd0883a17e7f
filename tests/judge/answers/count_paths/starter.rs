use mazebook::Maze;
use mazebook::chapters::count::{BigUint, Levels};

fn count(maze: &Maze) -> BigUint {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| count(&case.maze()));
