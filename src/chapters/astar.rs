//! Chapter 7: A\*, which is chapter 6 with an estimate of the cost to come.
//!
//! ```text
//! the start costs 0; put it in the heap             [start]
//! while the heap is not empty:
//!     take the entry with the lowest                [skip examine]
//!         cost + estimate                           [skip examine]
//!     if its cell has got cheaper since: skip it    [skip]
//!     is it the goal?                               [examine]
//!         yes: follow the predecessors back         [found]
//!     for each neighbour:
//!         if going there from here is cheaper:
//!             note cost and predecessor, push it    [relax]
//! there is no path                                  [end]
//! ```

use super::dijkstra::cheapest_first;
use crate::maze::{Moves, Terrain};
use crate::{Cost, Maze, Path, Point, Watch};

/// Finds a cheapest path, and usually examines far fewer cells than Dijkstra's algorithm.
///
/// ```
/// use mazebook::{Counters, Maze, chapters::astar};
///
/// let room: Maze = "S..\n...\n..G".parse()?;
/// let mut counters = Counters::default();
/// astar::search(&room, &mut counters);
/// assert_eq!(counters.examined, 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    cheapest_first(maze, estimate(maze), watch)
}

/// What it would cost to reach the goal with no walls, no hills and only the lowest toll.
pub fn estimate(maze: &Maze) -> impl Fn(Point) -> Cost {
    let (goal, moves, toll) = (maze.goal(), maze.moves(), lowest_toll(maze));
    move |cell| match moves {
        Moves::Four => manhattan(cell, goal) * toll,
        Moves::Eight => octile(cell, goal) * toll,
    }
}

/// The distance across an empty room by straight moves.
#[inline]
pub fn manhattan(from: Point, to: Point) -> Cost {
    Cost::whole(from.row.abs_diff(to.row) + from.col.abs_diff(to.col))
}

/// The distance across an empty room with diagonals: slant until in line, then go straight.
#[inline]
pub fn octile(from: Point, to: Point) -> Cost {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    Cost::DIAGONAL * rows.min(cols) + Cost::STRAIGHT * rows.abs_diff(cols)
}

/// The least that a move costs for each unit of its length. A free cell makes it zero.
fn lowest_toll(maze: &Maze) -> usize {
    let Terrain::Enter(tolls) = maze.terrain() else { return 1 };
    let open_tolls = tolls.points().filter(|&cell| maze.is_open(cell)).map(|cell| tolls[cell]);
    open_tolls.min().map_or(0, usize::from)
}
