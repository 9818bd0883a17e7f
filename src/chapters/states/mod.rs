//! Chapter 12: searching states, which is chapter 7 with boards for cells.
//!
//! ```text
//! the start costs 0; put it in the heap             [start]
//! while the heap is not empty:
//!     take the entry with the lowest                [skip examine]
//!         cost + estimate                           [skip examine]
//!     if its board has got cheaper since: skip it   [skip]
//!     is it the goal?                               [examine]
//!         yes: follow the predecessors back         [found]
//!     for each board one slide away:
//!         if going there from here is cheaper:
//!             note cost and predecessor, push it    [relax]
//! there is no path                                  [end]
//! ```

mod board;
pub mod deepening;
pub mod keys;
mod work;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::iter;

pub use board::{Board, BoardError};
pub use work::Work;

use super::graphs::Vertex;
use crate::{Cost, Step, Watch};

/// Finds a shortest solution by A\*, as the boards from `start` to the goal.
///
/// The `estimate` must never be too high. With no solution, it examines all the 181,440 boards
/// that can be reached, so ask [`Board::is_solvable`] first.
///
/// ```
/// use mazebook::chapters::states::{Board, search};
///
/// let boards = search("123456078".parse()?, Board::manhattan, ()).unwrap();
/// assert_eq!(boards[1..], ["123456708".parse()?, Board::GOAL]);
/// # Ok::<(), mazebook::chapters::states::BoardError>(())
/// ```
pub fn search(start: Board, estimate: fn(Board) -> usize, watch: impl Watch) -> Option<Vec<Board>> {
    let entry = |board, cost| Reverse((cost + estimate(board), estimate(board), board, cost));
    let mut routes = Routes::new(watch);
    let mut heap = BinaryHeap::from([entry(routes.start(start), 0)]);
    while let Some(Reverse((_, _, here, cost))) = heap.pop() {
        if routes.is_stale(here, cost) {
            continue;
        }
        if routes.is_goal(here) {
            return Some(routes.path_to(here));
        }
        for next in here.neighbors() {
            if cost + 1 < routes.cost(next) {
                routes.relax(next, here, cost + 1);
                heap.push(entry(next, cost + 1));
            }
        }
    }
    None
}

/// Chapter 6's routes, with a map where that has grids.
struct Routes<W> {
    /// Each board that has been reached, with its lowest cost so far and its predecessor.
    best: HashMap<Board, (usize, Option<Board>)>,
    watch: W,
}

impl<W: Watch> Routes<W> {
    fn new(watch: W) -> Self {
        Self { best: HashMap::new(), watch }
    }

    #[track_caller]
    fn start(&mut self, board: Board) -> Board {
        self.best.insert(board, (0, None));
        self.watch.see(Step::Start { cell: board.id() });
        board
    }

    fn cost(&self, board: Board) -> usize {
        self.best.get(&board).map_or(usize::MAX, |&(cost, _)| cost)
    }

    #[track_caller]
    fn is_stale(&mut self, board: Board, cost: usize) -> bool {
        let stale = self.cost(board) < cost;
        if stale {
            self.watch.see(Step::Skip { cell: board.id() });
        }
        stale
    }

    #[track_caller]
    fn is_goal(&mut self, board: Board) -> bool {
        self.watch.see(Step::Examine { cell: board.id() });
        board == Board::GOAL
    }

    #[track_caller]
    fn relax(&mut self, board: Board, from: Board, cost: usize) {
        self.best.insert(board, (cost, Some(from)));
        self.watch.see(Step::Relax { cell: board.id(), from: from.id(), cost: Cost::whole(cost) });
    }

    #[track_caller]
    fn path_to(&mut self, end: Board) -> Vec<Board> {
        self.watch.see(Step::Found { cell: end.id() });
        let mut path = Vec::from_iter(iter::successors(Some(end), |here| self.best[here].1));
        path.reverse();
        path
    }
}
