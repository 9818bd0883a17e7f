//! Chapter 5: all shortest paths, counted by a pass over the order of chapter 3's search.
//!
//! ```text
//! run BFS, noting each cell's level and the order
//! one path reaches the start
//! for each cell, in that order:
//!     its count is now final                        [tally]
//!     if it is the goal: return the count           [found]
//!     for each neighbour one level further:
//!         add the count to the neighbour's          [visit]
//! return zero                                       [end]
//! ```

use std::collections::HashMap;
use std::iter;

pub use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::bfs;
use crate::{Direction, Grid, Maze, Path, Point, Step, Watch};

/// How many different paths have the fewest moves. Zero if there is no path.
///
/// ```
/// use mazebook::{chapters::count, maze::samples};
///
/// assert_eq!(count::count(&samples::deng(), ()).to_string(), "14");
/// ```
pub fn count(maze: &Maze, watch: impl Watch) -> BigUint {
    let levels = Levels::of(maze);
    let mut counts = Counts::new(maze, watch);
    for &here in levels.order() {
        let paths = counts.settle(here);
        if counts.is_goal(here) {
            return paths;
        }
        for next in levels.further(here) {
            counts.add(&paths, here, next);
        }
    }
    BigUint::ZERO
}

/// The counts that may still grow.
struct Counts<W> {
    /// A map, so that only the wavefront holds big numbers.
    growing: HashMap<Point, BigUint>,
    goal: Point,
    watch: W,
}

impl<W: Watch> Counts<W> {
    /// One path reaches the start.
    fn new(maze: &Maze, watch: W) -> Self {
        let growing = HashMap::from([(maze.start(), BigUint::from(1_u8))]);
        Self { growing, goal: maze.goal(), watch }
    }

    /// Takes out the count of `cell`, to which nothing more can be added.
    #[track_caller]
    fn settle(&mut self, cell: Point) -> BigUint {
        let paths = self.growing.remove(&cell).unwrap_or_default();
        self.watch.see(Step::Tally { cell, paths: paths.to_f64().unwrap_or(f64::INFINITY) });
        paths
    }

    #[track_caller]
    fn is_goal(&mut self, cell: Point) -> bool {
        let found = cell == self.goal;
        if found {
            self.watch.see(Step::Found { cell });
        }
        found
    }

    /// Adds the `paths` that come `from` a neighbour to the count of `cell`.
    #[track_caller]
    fn add(&mut self, paths: &BigUint, from: Point, cell: Point) {
        *self.growing.entry(cell).or_default() += paths;
        self.watch.see(Step::Visit { cell, from });
    }
}

/// Every shortest path, each built only when it is asked for.
///
/// ```
/// use mazebook::{chapters::count, maze::samples};
///
/// assert!(count::shortest_paths(&samples::deng()).all(|path| path.len() == 11));
/// ```
pub fn shortest_paths(maze: &Maze) -> impl Iterator<Item = Path> + use<> {
    let levels = Levels::of(maze);
    let mut path = vec![maze.goal(); levels.level(maze.goal()).map_or(0, |level| level + 1)];
    // Walking back from the goal meets no dead end: each cell has a neighbour one level nearer.
    let mut stack = vec![maze.goal()];
    iter::from_fn(move || {
        while let Some(here) = stack.pop() {
            let level = levels.level(here)?;
            path[level] = here;
            if level == 0 {
                return Some(path.clone());
            }
            stack.extend(levels.nearer(here));
        }
        None
    })
}

/// How many moves each cell is from the start, as far as BFS got before it examined the goal.
#[derive(Debug)]
pub struct Levels {
    level: Grid<Option<u32>>,
    /// The cells that have a level, nearest first.
    order: Vec<Point>,
}

impl Watch for Levels {
    fn see(&mut self, step: Step) {
        let (cell, level) = match step {
            Step::Start { cell } => (cell, Some(0)),
            Step::Visit { cell, from } => (cell, self.level[from].map(|level| level + 1)),
            _ => return,
        };
        self.level[cell] = level;
        self.order.push(cell);
    }
}

impl Levels {
    /// Runs BFS on `maze` and watches it.
    pub fn of(maze: &Maze) -> Self {
        let mut levels = Self { level: maze.grid_of(None), order: Vec::new() };
        bfs::search(maze, &mut levels);
        levels
    }

    /// The cells in the order in which BFS reached them.
    pub fn order(&self) -> &[Point] {
        &self.order
    }

    /// The fewest moves from the start to `cell`, or `None` if BFS did not reach it.
    pub fn level(&self, cell: Point) -> Option<usize> {
        self.level.get(cell)?.map(|level| level as usize)
    }

    /// The neighbours of `cell` that are one move further from the start.
    pub fn further(&self, cell: Point) -> impl Iterator<Item = Point> {
        beside(cell).filter(move |&next| self.leads(cell, next))
    }

    /// The neighbours of `cell` that are one move nearer to the start.
    pub fn nearer(&self, cell: Point) -> impl Iterator<Item = Point> {
        beside(cell).filter(move |&before| self.leads(before, cell))
    }

    fn leads(&self, from: Point, to: Point) -> bool {
        self.level(from).is_some_and(|level| self.level(to) == Some(level + 1))
    }
}

fn beside(cell: Point) -> impl Iterator<Item = Point> {
    Direction::STRAIGHT.into_iter().map(move |direction| cell.step(direction))
}
