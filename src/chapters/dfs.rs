//! Chapter 1: depth-first search with a stack.
//!
//! ```text
//! mark the start and push it                        [start]
//! while the stack is not empty:
//!     pop a cell; is it the goal?                   [examine]
//!         yes: follow the predecessors back         [found]
//!     for each neighbour (right, down, left, up):
//!         if it is open and not marked:
//!             mark it, note predecessor, push       [visit]
//! there is no path                                  [end]
//! ```
//!
//! A port of the C program in Song Jinshan's *Linux C 编程一站式学习*, §12.3. His `print_maze` is
//! [`render::song::print_maze`](crate::render::song::print_maze).

use std::fmt;

use super::retrace;
use crate::{Direction, Grid, Maze, Path, Point, Step, Watch};

/// Finds a path, which need not be a short one.
///
/// ```
/// use mazebook::{chapters::dfs, maze::samples};
///
/// let path = dfs::search(&samples::song(), ());
/// assert_eq!(path.map(|path| path.len()), Some(13));
/// ```
pub fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut trail = Trail::new(maze, watch);
    let mut stack = vec![trail.start()?];
    while let Some(here) = stack.pop() {
        if trail.is_goal(here) {
            return Some(trail.path_to(here));
        }
        for direction in Direction::STRAIGHT {
            let next = here.step(direction);
            if trail.is_available(next) {
                trail.visit(next, here);
                stack.push(next);
            }
        }
    }
    None
}

/// What the search remembers: which cells it has marked, and where it came from.
pub struct Trail<'a, W> {
    maze: &'a Maze,
    /// True while a cell is open and not marked: a 0 in the C program's array.
    available: Grid<bool>,
    /// The cell from which each marked cell was reached. The start has none.
    predecessor: Grid<Option<Point>>,
    watch: W,
}

impl<'a, W: Watch> Trail<'a, W> {
    /// A trail with nothing marked.
    pub fn new(maze: &'a Maze, watch: W) -> Self {
        Self { maze, available: maze.open().clone(), predecessor: maze.grid_of(None), watch }
    }

    /// Marks the start and returns it, or returns `None` if it is a wall.
    #[track_caller]
    pub fn start(&mut self) -> Option<Point> {
        let cell = self.maze.open_start()?;
        self.available[cell] = false;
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
        self.available.get(cell) == Some(&true)
    }

    /// Marks `cell`, and notes that it was reached `from` a neighbour.
    #[track_caller]
    pub fn visit(&mut self, cell: Point, from: Point) {
        self.available[cell] = false;
        self.predecessor[cell] = Some(from);
        self.watch.see(Step::Visit { cell, from });
    }

    /// The cell from which `cell` was reached, if it was reached from one.
    #[track_caller]
    pub fn predecessor(&self, cell: Point) -> Option<Point> {
        self.predecessor[cell]
    }

    /// The path from the start to a marked `cell`.
    #[track_caller]
    pub fn path_to(&mut self, cell: Point) -> Path {
        self.watch.see(Step::Found { cell });
        retrace(&self.predecessor, cell, |cell| self.predecessor(cell))
    }
}

/// Written out so that `dbg!` works whatever the watcher is.
impl<W> fmt::Debug for Trail<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trail")
            .field("available", &self.available)
            .field("predecessor", &self.predecessor)
            .finish()
    }
}
