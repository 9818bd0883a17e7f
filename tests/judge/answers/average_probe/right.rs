use std::collections::HashSet;

use mazebook::{Maze, Point};

/// Each cell that can be reached from `first` without entering `shut`, with the index of the one before.
fn branch(maze: &Maze, first: Point, shut: Option<Point>) -> Vec<(Point, usize)> {
    let mut cells = vec![(first, 0)];
    let mut head = 0;
    while let Some(&(here, from)) = cells.get(head) {
        let back = if head == 0 { shut } else { Some(cells[from].0) };
        cells.extend(maze.neighbors(here).filter(|&it| Some(it) != back).map(|it| (it, head)));
        head += 1;
    }
    cells
}

fn average_cells(maze: &Maze) -> f64 {
    let start = maze.open_start().filter(|_| maze.is_open(maze.goal()));
    let all = start.map(|start| branch(maze, start, None)).unwrap_or_default();
    let Some(mut at) = all.iter().position(|it| it.0 == maze.goal()) else {
        return all.len() as f64;
    };
    let (mut sum, mut behind) = (1.0, HashSet::from([maze.goal()]));
    while at > 0 {
        at = all[at].1;
        let here = all[at].0;
        behind.extend([here, all[all[at].1].0]);
        let sides = maze.neighbors(here).filter(|side| !behind.contains(side));
        sum += 1.0 + sides.map(|it| 0.5 * branch(maze, it, Some(here)).len() as f64).sum::<f64>();
    }
    sum
}

// The judge calls your code from here.
harness::judge!(|case, _| average_cells(&case.maze()));
