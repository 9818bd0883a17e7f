//! Chapter 7, without the cost so far: greedy best-first search, which trusts the estimate alone.
//!
//! ```text
//! mark the start and put it in the heap             [start]
//! while the heap is not empty:
//!     take the cell with the lowest estimate        [examine]
//!     is it the goal?                               [examine]
//!         yes: follow the predecessors back         [found]
//!     for each neighbour:
//!         if it is not marked:
//!             mark it, note predecessor, push       [visit]
//! there is no path                                  [end]
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{astar, bfs::Signs};
use crate::{Maze, Path, Watch};

/// Finds a path, usually after examining few cells. It need not be a short one.
///
/// ```
/// use mazebook::{Maze, chapters::{bfs, greedy}};
///
/// let lure: Maze = "...........\n.#########.\nS..#...#..G\n##.#.#.#.##\n##...#...##".parse()?;
/// assert_eq!(greedy::search(&lure, ()).map(|path| path.len()), Some(19));
/// assert_eq!(bfs::search(&lure, ()).map(|path| path.len()), Some(15));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let estimate = astar::estimate(maze);
    let mut trail = Signs::new(maze, watch);
    let start = trail.start()?;
    let mut heap = BinaryHeap::from([Reverse((estimate(start), start))]);
    while let Some(Reverse((_, here))) = heap.pop() {
        if trail.is_goal(here) {
            return Some(trail.path_to(here));
        }
        for next in maze.neighbors(here) {
            if trail.is_available(next) {
                trail.visit(next, here);
                heap.push(Reverse((estimate(next), next)));
            }
        }
    }
    None
}
