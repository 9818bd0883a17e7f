//! Searches with their choices left open, to compare a learner's behaviour with.

use std::collections::VecDeque;

use mazebook::{Direction, Grid, Maze, Path, Point};

use crate::catalogue::exercise::Frontier;
use crate::catalogue::question::Question;

/// How many orders the four directions have.
pub const ORDERS: usize = 24;

/// Order number 0 is right, down, left, up.
fn order(mut number: usize) -> [Direction; 4] {
    let mut order = Direction::STRAIGHT;
    for place in 0..4 {
        order.swap(place, place + number % (4 - place));
        number /= 4 - place;
    }
    order
}

/// What a model search did. Neither list has the start in it.
#[derive(Default)]
pub struct Walk {
    pub marked: Vec<Point>,
    pub examined: Vec<Point>,
    pub path: Option<Path>,
}

/// Searches with `frontier`, trying the directions in the order with the given number.
pub fn walk(question: &Question, frontier: Frontier, order_number: usize) -> Walk {
    let (maze, start) = (&question.maze, question.case.start);
    let mut walk = Walk::default();
    let mut predecessor = maze.grid_of(None);
    let mut waiting = VecDeque::from([start]);
    let take = if frontier == Frontier::Queue { VecDeque::pop_front } else { VecDeque::pop_back };
    while let Some(here) = take(&mut waiting) {
        walk.examined.extend((here != start).then_some(here));
        if question.is_goal(here) {
            let mut path: Path = std::iter::successors(Some(here), |&at| predecessor[at]).collect();
            path.reverse();
            return Walk { path: Some(path), ..walk };
        }
        for next in order(order_number).map(|direction| here.step(direction)) {
            if maze.is_open(next) && next != start && predecessor[next].is_none() {
                predecessor[next] = Some(here);
                walk.marked.push(next);
                if frontier == Frontier::Path {
                    waiting.extend([here, next]);
                    break;
                }
                waiting.push_back(next);
            }
        }
    }
    walk
}

/// How many shortest paths end at each cell, as far as a `usize` can count.
pub fn shortest_paths(question: &Question) -> Grid<usize> {
    let (levels, mut ways) = (question.costs(), question.maze.grid_of(0_usize));
    let mut cells = Vec::from_iter(question.region());
    cells.sort_by_key(|&cell| levels[cell]);
    for cell in cells {
        let nearer = question.maze.neighbors(cell).filter(|&before| levels[before] < levels[cell]);
        ways[cell] = nearer.map(|before| ways[before]).reduce(usize::saturating_add).unwrap_or(1);
    }
    ways
}

/// The cells reached, in reading order, if the moves in `wrapping` pass from one row's end to
/// the next row's beginning. Rows are `width` long, which may be more than the maze has.
pub fn wrapped_region(maze: &Maze, width: usize, wrapping: &[Direction]) -> Vec<Point> {
    let mut reached = maze.grid_of(false);
    let mut stack = vec![maze.start()];
    while let Some(here) = stack.pop() {
        if maze.is_open(here) && !std::mem::replace(&mut reached[here], true) {
            stack.extend(maze.neighbors(here));
            stack.extend(wrapping.iter().filter_map(|&direction| wrap(here, direction, width)));
        }
    }
    reached.points().filter(|&cell| reached[cell]).collect()
}

/// Where a flat index lands after a move off the side of the grid.
pub fn wrap(cell: Point, direction: Direction, width: usize) -> Option<Point> {
    match direction {
        Direction::Right if cell.col + 1 == width => Some(Point::new(cell.row + 1, 0)),
        Direction::Left if cell.col == 0 => Some(Point::new(cell.row.checked_sub(1)?, width - 1)),
        _ => None,
    }
}
