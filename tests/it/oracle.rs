//! Slow, plain answers to check the chapters against. They share no logic with the library.

use std::collections::HashSet;

use mazebook::maze::{Moves, Terrain};
use mazebook::{Maze, Point};

/// The price of a move, or `None` if the rules forbid it.
fn price(maze: &Maze, from: Point, to: Point) -> Option<f64> {
    let square = [from, to, Point::new(from.row, to.col), Point::new(to.row, from.col)];
    let length = match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
        _ if !square.iter().all(|&cell| maze.is_open(cell)) => return None,
        (0, 1) | (1, 0) => 1.0,
        (1, 1) if maze.moves() == Moves::Eight => 2.0_f64.sqrt(),
        _ => return None,
    };
    Some(match maze.terrain() {
        Terrain::Flat => length,
        Terrain::Enter(toll) => length * f64::from(toll[to]),
        Terrain::Climb(height) => {
            length + (f64::from(height[to]) - f64::from(height[from])).max(0.0)
        }
    })
}

fn around(cell: Point) -> impl Iterator<Item = Point> {
    let near = |at: usize| at.saturating_sub(1)..=at + 1;
    near(cell.row).flat_map(move |row| near(cell.col).map(move |col| Point::new(row, col)))
}

/// The cost of `path`. Panics unless it joins the ends by legal moves and repeats no cell.
pub fn certify(maze: &Maze, path: &[Point]) -> f64 {
    assert_eq!((path[0], path[path.len() - 1]), (maze.start(), maze.goal()), "ends in\n{maze}");
    assert!(maze.is_open(path[0]), "starts in a wall of\n{maze}");
    assert_eq!(HashSet::<&Point>::from_iter(path).len(), path.len(), "repeats in\n{maze}");
    let cost: Option<f64> = path.windows(2).map(|pair| price(maze, pair[0], pair[1])).sum();
    cost.unwrap_or_else(|| panic!("an illegal move in {path:?} of\n{maze}"))
}

/// The lowest cost from start to goal, by Bellman–Ford: relax every move until nothing changes.
pub fn lowest_cost(maze: &Maze) -> Option<f64> {
    let mut cost = maze.grid_of(f64::INFINITY);
    cost[maze.start()] = 0.0;
    let moves: Vec<(Point, Point, f64)> = (maze.open().points())
        .flat_map(|from| {
            around(from).filter_map(move |to| Some((from, to, price(maze, from, to)?)))
        })
        .collect();
    let mut changed = true;
    while changed {
        changed = false;
        for &(from, to, price) in &moves {
            if cost[from] + price < cost[to] {
                cost[to] = cost[from] + price;
                changed = true;
            }
        }
    }
    Some(cost[maze.goal()]).filter(|cost| cost.is_finite() && maze.is_open(maze.goal()))
}

/// Every path from start to goal that repeats no cell.
pub fn all_paths(maze: &Maze) -> Vec<Vec<Point>> {
    let mut unfinished = vec![vec![maze.start()]];
    let mut finished = Vec::new();
    while let Some(path) = unfinished.pop() {
        let here = path[path.len() - 1];
        if here == maze.goal() && maze.is_open(here) {
            finished.push(path);
            continue;
        }
        let onward =
            around(here).filter(|&to| price(maze, here, to).is_some() && !path.contains(&to));
        unfinished.extend(onward.map(|to| [path.as_slice(), &[to]].concat()));
    }
    finished
}
