use std::collections::HashSet;

use mazebook::{Direction, Maze, Path, Point};

fn search(maze: &Maze) -> Option<Path> {
    let mut path = vec![];
    go(maze, maze.start(), &mut HashSet::new(), &mut path).then_some(path)
}

fn go(maze: &Maze, at: Point, seen: &mut HashSet<Point>, path: &mut Path) -> bool {
    if !maze.is_open(at) || !seen.insert(at) {
        return false;
    }
    path.push(at);
    let ways = Direction::STRAIGHT;
    at == maze.goal() || ways.iter().any(|&way| go(maze, at.step(way), seen, path))
}

// The judge calls your code from here.
harness::judge!(|case, _| search(&case.maze()));
