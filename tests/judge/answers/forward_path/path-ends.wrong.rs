use mazebook::{Grid, Maze, Path, Point};

fn forward_path(predecessor: &Grid<Option<Point>>, maze: &Maze) -> Option<Path> {
    let mut path = Vec::new();
    let mut cell = maze.goal();
    while cell != maze.open_start()? {
        path.insert(0, cell);
        cell = predecessor[cell]?;
    }
    Some(path)
}

// The judge calls your code from here.
harness::judge!(|case, _| forward_path(&harness::given::predecessors(case), &case.maze()));
