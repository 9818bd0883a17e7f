use mazebook::{Grid, Maze, Path, Point};

fn forward_path(predecessor: &Grid<Option<Point>>, maze: &Maze) -> Option<Path> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| forward_path(&harness::given::predecessors(case), &case.maze()));
