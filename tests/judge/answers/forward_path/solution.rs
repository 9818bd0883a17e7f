use mazebook::{Grid, Maze, Path, Point};

fn forward_path(predecessor: &Grid<Option<Point>>, maze: &Maze) -> Option<Path> {
    let start = maze.open_start()?;
    let mut here = maze.goal();
    let mut path = vec![here];
    while here != start {
        here = predecessor[here]?;
        path.push(here);
    }
    path.reverse();
    Some(path)
}

// The judge calls your code from here.
harness::judge!(|case, _| forward_path(&harness::given::predecessors(case), &case.maze()));
