use std::collections::HashSet;

use mazebook::{Direction, Maze, Path, Point};

fn search(maze: &Maze) -> Option<Path> {
    from(maze, maze.start(), &mut HashSet::new())
}

fn from(maze: &Maze, cell: Point, seen: &mut HashSet<Point>) -> Option<Path> {
    if !maze.is_open(cell) || !seen.insert(cell) {
        return None;
    }
    if cell == maze.goal() {
        return Some(vec![cell]);
    }
    let rest = Direction::STRAIGHT.iter().find_map(|&way| from(maze, cell.step(way), seen))?;
    Some([vec![cell], rest].concat())
}

// The judge calls your code from here.
harness::judge!(|case, _| search(&case.maze()));
