use mazebook::Maze;
use mazebook::chapters::count::{BigUint, Levels};

fn count(maze: &Maze) -> BigUint {
    mazebook::chapters::count::count(maze, ())
}

// The judge calls your code from here.
harness::judge!(|case, _| count(&case.maze()));
