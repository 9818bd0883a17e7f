use std::collections::VecDeque;

use mazebook::{Grid, Maze, Path, Point};

fn forward_path(predecessor: &Grid<Option<Point>>, maze: &Maze) -> Option<Path> {
    let mut path = VecDeque::new();
    for cell in std::iter::successors(Some(maze.goal()), |&cell| predecessor[cell]) {
        path.push_front(dbg!(cell));
    }
    (path[0] == maze.start() && maze.is_open(path[0])).then(|| path.into())
}

// The judge calls your code from here.
harness::judge!(|case, _| forward_path(&harness::given::predecessors(case), &case.maze()));
