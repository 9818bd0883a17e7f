use std::collections::HashSet;

use mazebook::{Maze, Point};

fn filled_queue(maze: &Maze) -> Vec<(Point, Option<usize>)> {
    let mut slots = Vec::from_iter(maze.open_start().map(|cell| (cell, None)));
    let mut seen = HashSet::from([maze.start()]);
    for index in 0.. {
        match slots.get(index) {
            Some(&(cell, _)) if cell != maze.goal() => {
                let fresh = maze.neighbors(cell).filter(|&next| seen.insert(next));
                slots.extend(fresh.map(|next| (next, Some(index))));
            }
            _ => break,
        }
    }
    slots
}

// The judge calls your code from here.
harness::judge!(|case, _| filled_queue(&case.maze()));
