use mazebook::{Grid, Maze, Point};

fn can_reach(maze: &Maze, marked: &mut Grid<bool>, ring: &mut [Point]) -> Option<bool> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::with_ring(case, can_reach));
