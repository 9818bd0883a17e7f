//! Chapter 3: breadth-first search, which is chapter 1 with a queue in the stack's place.
//!
//! ```text
//! mark the start and enqueue it                     [start]
//! while the queue is not empty:
//!     dequeue a cell; is it the goal?               [examine]
//!         yes: follow the incoming sides back       [found]
//!     for each neighbour (right, down, left, up):
//!         if it is open and not marked:
//!             note its incoming side, enqueue it    [visit]
//! there is no path                                  [end]
//! ```
//!
//! Neither original has code for this. The note on Deng's labyrinth describes it in words.

use std::collections::VecDeque;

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
    let mut signs = Signs::new(maze, watch);
    let mut queue = VecDeque::from([signs.start()?]);
    while let Some(here) = queue.pop_front() {
        if signs.is_goal(here) {
            return Some(signs.path_to(here));
        }
        for direction in Direction::STRAIGHT {
            let next = here.step(direction);
            if signs.is_available(next) {
                signs.visit(next, here);
                queue.push_back(next);
            }
        }
    }
    None
}

/// A cell's mark and its predecessor, together in one byte.
#[derive(Clone, Copy)]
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
