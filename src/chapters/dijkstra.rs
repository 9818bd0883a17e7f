//! Chapter 6: Dijkstra's algorithm, which is chapter 3 with a heap in the queue's place.
//!
//! ```text
//! the start costs 0; put it in the heap             [start]
//! while the heap is not empty:
//!     take the entry with the lowest cost           [skip examine]
//!     if its cell has got cheaper since: skip it    [skip]
//!     is it the goal?                               [examine]
//!         yes: follow the predecessors back         [found]
//!     for each neighbour:
//!         if going there from here is cheaper:
//!             note cost and predecessor, push it    [relax]
//! there is no path                                  [end]
//! ```

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::fmt;

use super::retrace;
use crate::{Cost, Direction, Grid, Maze, Path, Point, Step, Watch};

/// Finds a cheapest path, on any terrain and with four or eight moves.
///
/// ```
/// use mazebook::{Cost, Grid, Maze, chapters::dijkstra, maze::Terrain};
///
/// let tolls = Grid::from_cells(3, vec![1, 9, 1, 1, 1, 1]).unwrap();
/// let maze = "S.G\n...".parse::<Maze>()?.with_terrain(Terrain::Enter(tolls))?;
/// let path = dijkstra::search(&maze, ()).unwrap();
/// assert_eq!(maze.cost_of(&path), Cost::whole(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut routes = Routes::new(maze, watch);
    let start = routes.start()?;
    let mut heap = BinaryHeap::from([Reverse((Cost::ZERO, start))]);
    while let Some(Reverse((cost, here))) = heap.pop() {
        if routes.is_stale(here, cost) {
            continue;
        }
        if routes.is_goal(here) {
            return Some(routes.path_to(here));
        }
        for next in maze.neighbors(here) {
            let new_cost = cost + maze.price(here, next);
            if new_cost < routes.cost(next) {
                routes.relax(next, here, new_cost);
                heap.push(Reverse((new_cost, next)));
            }
        }
    }
    None
}

/// Chapter 7's loop: as [`search`], in order of cost so far plus an `estimate` of the cost to come.
///
/// The path is a cheapest one as long as the estimate is never too high.
pub fn cheapest_first(
    maze: &Maze,
    estimate: impl Fn(Point) -> Cost,
    watch: impl Watch,
) -> Option<Path> {
    let mut routes = Routes::new(maze, watch);
    let start = routes.start()?;
    let mut heap = BinaryHeap::from([Entry::new(start, Cost::ZERO, estimate(start))]);
    while let Some(Entry { cell: here, cost, .. }) = heap.pop() {
        if routes.is_stale(here, cost) {
            continue;
        }
        if routes.is_goal(here) {
            return Some(routes.path_to(here));
        }
        for next in maze.neighbors(here) {
            let new_cost = cost + maze.price(here, next);
            if new_cost < routes.cost(next) {
                routes.relax(next, here, new_cost);
                heap.push(Entry::new(next, new_cost, estimate(next)));
            }
        }
    }
    None
}

/// A cell that waits in the heap of [`cheapest_first`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    /// The cell.
    pub cell: Point,
    /// The cell's cost when it was pushed.
    pub cost: Cost,
    estimate: Cost,
}

impl Entry {
    /// An entry for `cell`, reached at `cost` with about `estimate` still to pay.
    #[inline]
    pub fn new(cell: Point, cost: Cost, estimate: Cost) -> Self {
        Self { cell, cost, estimate }
    }

    /// The lowest sum goes first. A tie goes to the lower estimate, and then by reading order.
    #[inline]
    fn rank(&self) -> Reverse<(Cost, Cost, Point)> {
        Reverse((self.cost + self.estimate, self.estimate, self.cell))
    }
}

impl Ord for Entry {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Entry {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// What the search remembers: the cheapest route to each cell that it knows so far.
pub struct Routes<'a, W> {
    maze: &'a Maze,
    /// Infinite until the cell is reached. It only ever falls.
    cost: Grid<Cost>,
    /// The side by which that route comes in.
    incoming: Grid<Option<Direction>>,
    watch: W,
}

impl<'a, W: Watch> Routes<'a, W> {
    /// No routes yet.
    pub fn new(maze: &'a Maze, watch: W) -> Self {
        Self { maze, cost: maze.grid_of(Cost::INFINITE), incoming: maze.grid_of(None), watch }
    }

    /// Sets the start's cost to zero and returns it, or returns `None` if it is a wall.
    #[track_caller]
    pub fn start(&mut self) -> Option<Point> {
        let cell = self.maze.open_start()?;
        self.cost[cell] = Cost::ZERO;
        self.watch.see(Step::Start { cell });
        Some(cell)
    }

    /// The cost of the cheapest known route to `cell`.
    #[track_caller]
    pub fn cost(&self, cell: Point) -> Cost {
        self.cost[cell]
    }

    /// Whether `cell` has got cheaper since it was pushed at `cost`.
    #[track_caller]
    pub fn is_stale(&mut self, cell: Point, cost: Cost) -> bool {
        let stale = self.cost[cell] < cost;
        if stale {
            self.watch.see(Step::Skip { cell });
        }
        stale
    }

    /// Examines `cell`, whose turn it is.
    #[track_caller]
    pub fn is_goal(&mut self, cell: Point) -> bool {
        self.watch.see(Step::Examine { cell });
        cell == self.maze.goal()
    }

    /// Notes a cheaper route to `cell`, which comes `from` a neighbour and costs `cost` in all.
    #[track_caller]
    pub fn relax(&mut self, cell: Point, from: Point, cost: Cost) {
        self.cost[cell] = cost;
        self.incoming[cell] = cell.direction_to(from);
        self.watch.see(Step::Relax { cell, from, cost });
    }

    /// The cheapest known path from the start to a reached `cell`.
    #[track_caller]
    pub fn path_to(&mut self, cell: Point) -> Path {
        self.watch.see(Step::Found { cell });
        retrace(&self.incoming, cell, |cell| Some(cell.step(self.incoming[cell]?)))
    }
}

/// Written out so that `dbg!` works whatever the watcher is.
impl<W> fmt::Debug for Routes<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Routes")
            .field("cost", &self.cost)
            .field("incoming", &self.incoming)
            .finish()
    }
}
