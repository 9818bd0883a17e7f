//! One module a chapter: its pseudocode, then the Rust that follows it.
//!
//! Each word in brackets after a line of pseudocode names a [`Step`](crate::Step) that the line
//! takes part in. `[shuffle]` is the first advance from a cell in chapter 4, and `[end]` is where
//! the loop runs out.
//!
//! Every `search` returns the path from the start to the goal, or `None` if there is
//! none. Only [`dijkstra`] and [`astar`] heed weights. [`course`](crate::course) says which mazes
//! each of the others suits.

pub mod astar;
pub mod bfs;
pub mod both_ends;
pub mod count;
pub mod dark;
pub mod dfs;
pub mod dijkstra;
pub mod fast;
pub mod graphs;
pub mod greedy;
pub mod heap;
pub mod jump;
pub mod labyrinth;
pub mod making;
pub mod queens;
pub mod random;
pub mod states;
pub mod testing;

use crate::{Grid, Path, Point};

/// Follows predecessors back from `end`, and returns the cells in walking order.
#[track_caller]
fn retrace<T>(grid: &Grid<T>, end: Point, predecessor: impl Fn(Point) -> Option<Point>) -> Path {
    let mut path = vec![end];
    let mut here = end;
    while let Some(before) = predecessor(here) {
        // The chapters never trip this, but a learner's search can.
        assert!(path.len() < grid.cells().len(), "the predecessors go round in a loop");
        path.push(before);
        here = before;
    }
    path.reverse();
    path
}
