//! Chapter 14: in the dark, which is BFS on a map that the robot draws as it goes.
//!
//! ```text
//! begin with a map that has no walls
//! while the robot is not on the goal:
//!     look round; put any walls on the map          [examine]
//!     flood the map from the goal                   [examine]
//!     if no neighbour has a distance: give up
//!     move to the neighbour with the lowest         [advance]
//! stop                                              [end]
//! ```
//!
//! Builders of micromice call this flood fill.

pub mod wall;

use std::collections::VecDeque;

use crate::{Grid, Point, Robot};

/// Walks the robot to the goal, or returns `false` once it has seen that there is no way.
///
/// ```
/// use mazebook::{Robot, chapters::dark, maze::samples};
///
/// assert!(dark::explore(&mut Robot::new(&samples::song(), &mut ())));
/// ```
pub fn explore(robot: &mut Robot) -> bool {
    let mut may_be_open = robot.grid_of(true);
    while robot.here() != robot.goal() {
        let open = robot.look();
        for cell in robot.here().beside() {
            if may_be_open.contains(cell) {
                may_be_open[cell] = open.contains(&cell);
            }
        }
        let distance = flood(&may_be_open, robot.goal());
        let ways = open.into_iter().filter(|&cell| distance[cell].is_some());
        match ways.min_by_key(|&cell| distance[cell]) {
            Some(next) => robot.go(next),
            None => return false,
        }
    }
    true
}

/// The fewest moves from each cell of `map` to the `goal`, where there is a way.
pub(crate) fn flood(map: &Grid<bool>, goal: Point) -> Grid<Option<usize>> {
    let mut distance = map.map(|_| None);
    if !map[goal] {
        return distance;
    }
    distance[goal] = Some(0);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((here, moves)) = queue.pop_front() {
        for next in here.beside() {
            if map.contains(next) && map[next] && distance[next].is_none() {
                distance[next] = Some(moves + 1);
                queue.push_back((next, moves + 1));
            }
        }
    }
    distance
}
