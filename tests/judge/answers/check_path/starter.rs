use mazebook::chapters::testing::fewest_moves;
use mazebook::{Maze, Path};

fn check(maze: &Maze, answer: Option<Path>) {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::testing::checks(case, check));
