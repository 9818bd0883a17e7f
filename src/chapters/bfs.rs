//! Chapter 3: breadth-first search, which is chapter 1 with a queue in the stack's place.
//!
//! ```text
//! mark the start and enqueue it                     [start]
//! while the queue is not empty:
//!     dequeue a cell; is it the goal?               [examine]
//!         yes: follow the predecessors back         [found]
//!     for each neighbour (right, down, left, up):
//!         if it is open and not marked:
//!             mark it, note predecessor, enqueue    [visit]
//! there is no path                                  [end]
//! ```
//!
//! Neither original has code for this. The note on Deng's labyrinth describes it in words.

use std::collections::VecDeque;
use std::fmt;

use super::retrace;
use crate::{Direction, Grid, Maze, Path, Point, Step, Watch};

/// Finds a path with the fewest moves.
///
/// ```
/// use mazebook::{chapters::bfs, maze::samples};
///
/// let path = bfs::search(&samples::deng(), ());
/// assert_eq!(path.map(|path| path.len()), Some(11));
/// ```
pub fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut trail = Trail::new(maze, watch);
    let mut queue = VecDeque::from([trail.start()?]);
    while let Some(here) = queue.pop_front() {
        if trail.is_goal(here) {
            return Some(trail.path_to(here));
        }
        for direction in Direction::STRAIGHT {
            let next = here.step(direction);
            if trail.is_available(next) {
                trail.visit(next, here);
                queue.push_back(next);
            }
        }
    }
    None
}

/// The loop needs only chapter 1's verbs, so anything that has them will do for its trail.
type Trail<'a, W> = Signs<'a, W>;

/// A cell's mark and its predecessor, together in one byte.
#[derive(Debug, Clone, Copy)]
enum Sign {
    Wall,
    Available,
    Start,
    /// Marked, with its predecessor on this side: Deng's `incoming`.
    Incoming(Direction),
}

/// What the search remembers: in each marked cell, a sign that points the way back.
///
/// It has the verbs of chapter 1's [`Trail`](super::dfs::Trail).
pub struct Signs<'a, W> {
    maze: &'a Maze,
    signs: Grid<Sign>,
    watch: W,
}

impl<'a, W: Watch> Signs<'a, W> {
    /// A maze with no signs up.
    pub fn new(maze: &'a Maze, watch: W) -> Self {
        let signs = maze.open().map(|&open| if open { Sign::Available } else { Sign::Wall });
        Self { maze, signs, watch }
    }

    /// Marks the start and returns it, or returns `None` if it is a wall.
    #[track_caller]
    pub fn start(&mut self) -> Option<Point> {
        let cell = self.maze.open_start()?;
        self.signs[cell] = Sign::Start;
        self.watch.see(Step::Start { cell });
        Some(cell)
    }

    /// Examines `cell`, whose turn it is.
    #[track_caller]
    pub fn is_goal(&mut self, cell: Point) -> bool {
        self.watch.see(Step::Examine { cell });
        cell == self.maze.goal()
    }

    /// Whether `cell` is inside the maze, open and not marked.
    pub fn is_available(&self, cell: Point) -> bool {
        matches!(self.signs.get(cell), Some(Sign::Available))
    }

    /// Marks `cell` with a sign that points to the neighbour it was reached `from`.
    #[track_caller]
    pub fn visit(&mut self, cell: Point, from: Point) {
        self.signs[cell] = cell.direction_to(from).map_or(Sign::Start, Sign::Incoming);
        self.watch.see(Step::Visit { cell, from });
    }

    /// The cell from which `cell` was reached, if it was reached from one.
    #[track_caller]
    pub fn predecessor(&self, cell: Point) -> Option<Point> {
        match self.signs[cell] {
            Sign::Incoming(side) => Some(cell.step(side)),
            Sign::Wall | Sign::Available | Sign::Start => None,
        }
    }

    /// The path from the start to a marked `cell`.
    #[track_caller]
    pub fn path_to(&mut self, cell: Point) -> Path {
        self.watch.see(Step::Found { cell });
        retrace(&self.signs, cell, |cell| self.predecessor(cell))
    }
}

/// Written out so that `dbg!` works whatever the watcher is.
impl<W> fmt::Debug for Signs<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Signs").field("signs", &self.signs).finish()
    }
}
