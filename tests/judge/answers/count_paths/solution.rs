use mazebook::Maze;
use mazebook::chapters::count::{BigUint, Levels};

fn count(maze: &Maze) -> BigUint {
    let levels = Levels::of(maze);
    let mut counts = maze.grid_of(BigUint::ZERO);
    for &cell in levels.order() {
        counts[cell] = if cell == maze.start() {
            BigUint::from(1_u8)
        } else {
            levels.nearer(cell).map(|before| &counts[before]).sum()
        };
    }
    counts[maze.goal()].clone()
}

// The judge calls your code from here.
harness::judge!(|case, _| count(&case.maze()));
