//! Chapter 15: jumping, which is A\* following only one of all the equally short paths.
//!
//! ```text
//! the start costs 0; put it in the heap             [start]
//! while the heap is not empty:
//!     take the lowest cost + estimate               [skip examine]
//!     if its cell has got cheaper since: skip it    [skip]
//!     is it the goal?                               [examine]
//!         yes: walk back along each jump            [retrace]
//!         return the path                           [found]
//!     for each way that a canonical path may go on:
//!         scan that way for a jump point            [scan]
//!         if there is one, and this is cheaper:
//!             note cost and predecessor, push it    [relax]
//! there is no path                                  [end]
//! ```
//!
//! A path is *canonical* if it makes each diagonal move as early as it can. This is Harabor and
//! Grastien's jump point search.
//!
//! This file is the plain version. [`search`] makes its scans a word at a time, and a [`Searcher`]
//! adds what only many queries on one maze repay.

mod budget;
mod corners;
mod explorer;
mod landmarks;
mod lanes;
mod queue;
mod routes;
mod searcher;
mod sight;
mod table;
mod ways;

use std::collections::BinaryHeap;

pub use searcher::{Limits, Searcher, cost_of};

use super::astar::{estimate, octile};
use super::dijkstra::Entry;
use crate::maze::Moves;
use crate::{Cost, Direction, Maze, Path, Point, Step, Watch};
use lanes::{Lanes, StopAt};
use routes::Routes;
use ways::{parts, sides};

/// Finds a shortest path on flat ground, and examines only the cells at which it may have to turn.
///
/// ```
/// use mazebook::{Counters, Maze, chapters::jump, maze::Moves};
///
/// let room = "S.....\n......\n.....G".parse::<Maze>()?.with_moves(Moves::Eight);
/// let mut counters = Counters::default();
/// assert_eq!(jump::search(&room, &mut counters).map(|path| path.len()), Some(6));
/// assert_eq!(counters.examined, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let lanes = Lanes::new(maze.open(), StopAt::JumpPoints);
    jump_points(maze, |from, way| lanes.scan(from, way, maze.goal()), watch)
}

/// Takes the very steps that [`search`] takes, but scans a cell at a time.
pub fn search_by_cells(maze: &Maze, watch: impl Watch) -> Option<Path> {
    jump_points(maze, |from, way| scan(maze, from, way), watch)
}

/// Where a straight scan ends, and whether that is a jump point. If not, a wall is next.
type Scanned = (Point, bool);

fn jump_points(
    maze: &Maze,
    scan: impl Fn(Point, Direction) -> Scanned,
    watch: impl Watch,
) -> Option<Path> {
    let (start, estimate) = (maze.start(), estimate(maze));
    let mut routes = Routes::start(maze, watch)?;
    let mut heap = BinaryHeap::from([Entry::new(start, Cost::ZERO, estimate(start))]);
    while let Some(Entry { cell: here, cost, .. }) = heap.pop() {
        if routes.is_stale(here, cost) {
            continue;
        }
        if routes.is_goal(here) {
            return Some(routes.path_to(here));
        }
        for way in ways_on(maze, here, routes.heading(here)) {
            let Some(next) = jump(maze, here, way, &scan, &mut routes.watch) else { continue };
            let new_cost = cost + octile(here, next);
            if new_cost < routes.cost(next) {
                routes.relax(next, here, new_cost);
                heap.push(Entry::new(next, new_cost, estimate(next)));
            }
        }
    }
    None
}

/// The ways in which a canonical path may leave `cell`. At the start it has no `heading` yet.
fn ways_on(maze: &Maze, cell: Point, heading: Option<Direction>) -> Vec<Direction> {
    let Some(heading) = heading else {
        return maze.neighbors(cell).filter_map(|next| cell.direction_to(next)).collect();
    };
    if let Some([one, other]) = branches(maze, heading) {
        return vec![heading, one, other];
    }
    let mut ways = Vec::with_capacity(5);
    ways.push(heading);
    for side in forced(maze, cell, heading) {
        ways.push(side);
        if maze.moves() == Moves::Eight {
            ways.extend(cell.direction_to(cell.step(side).step(heading)));
        }
    }
    ways
}

/// The sides of `cell` on which a wall has just ended, for a path that goes straight this `way`.
fn forced(maze: &Maze, cell: Point, way: Direction) -> impl Iterator<Item = Direction> {
    let behind = cell.step(way.opposite());
    let wall_ends = move |side| maze.is_open(cell.step(side)) && !maze.is_open(behind.step(side));
    sides(way).into_iter().filter(move |&side| wall_ends(side))
}

/// The two straight ways into which a path that goes this `way` may turn at any cell.
fn branches(maze: &Maze, way: Direction) -> Option<[Direction; 2]> {
    match (maze.moves(), way) {
        // With no diagonals, it is the moves up and down that come as early as they can.
        (Moves::Four, Direction::Down | Direction::Up) => Some(sides(way)),
        _ => parts(way),
    }
}

/// Goes straight on until the goal, a forced turn or a wall.
fn scan(maze: &Maze, mut cell: Point, way: Direction) -> Scanned {
    while maze.is_open(cell.step(way)) {
        cell = cell.step(way);
        if cell == maze.goal() || forced(maze, cell, way).next().is_some() {
            return (cell, true);
        }
    }
    (cell, false)
}

/// The next jump point this `way`. On a diagonal, that is a cell from which a branch finds one.
#[track_caller]
fn jump(
    maze: &Maze,
    mut from: Point,
    way: Direction,
    scan: impl Fn(Point, Direction) -> Scanned,
    watch: &mut impl Watch,
) -> Option<Point> {
    let Some([one, other]) = branches(maze, way) else {
        return report(from, scan(from, way), watch);
    };
    while can_move(maze, from, way) {
        let cell = from.step(way);
        if report(from, (cell, cell == maze.goal()), watch).is_some()
            || report(cell, scan(cell, one), watch).is_some()
            || report(cell, scan(cell, other), watch).is_some()
        {
            return Some(cell);
        }
        from = cell;
    }
    None
}

/// A diagonal move may not cut a corner.
fn can_move(maze: &Maze, cell: Point, way: Direction) -> bool {
    let is_open = |way| maze.is_open(cell.step(way));
    is_open(way) && parts(way).is_none_or(|parts| parts.into_iter().all(is_open))
}

/// Tells of a scan that got anywhere, and returns its jump point.
#[track_caller]
fn report(from: Point, (cell, is_jump_point): Scanned, watch: &mut impl Watch) -> Option<Point> {
    if cell != from {
        watch.see(Step::Scan { cell, from, is_jump_point });
    }
    is_jump_point.then_some(cell)
}
