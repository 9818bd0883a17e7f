use std::collections::BTreeSet;

use mazebook::{Maze, Point};

fn is_perfect(maze: &Maze) -> bool {
    let mut left: BTreeSet<Point> = maze.open().points().filter(|&p| maze.is_open(p)).collect();
    let Some(&root) = left.last() else { return false };
    let mut todo = vec![(root, root)];
    while let Some((cell, parent)) = todo.pop() {
        if !left.remove(&cell) {
            return false;
        }
        todo.extend(maze.neighbors(cell).filter(|&p| p != parent).map(|p| (p, cell)));
    }
    left.is_empty()
}

// The judge calls your code from here.
harness::judge!(|case, _| is_perfect(&case.maze()));
