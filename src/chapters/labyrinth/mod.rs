//! Chapter 2: Deng's labyrinth, in which the stack is the path.
//!
//! ```text
//! put the start on the path                         [start]
//! while the path is not empty:
//!     if its last cell is the goal: return it       [found]
//!     turn that cell to its next available
//!         neighbour (east, south, west, north)
//!     if there is none:
//!         mark the cell backtracked and pop it      [backtrack]
//!     else:
//!         step into the neighbour and push it       [advance]
//! there is no path                                  [end]
//! ```
//!
//! A port of the C++ program in Deng Junhui's *数据结构*, §4.4.3, as a student's note on it gives
//! it. His `display_laby` and `print_laby_cell` are in [`render::deng`](crate::render::deng).

mod cell;
mod generator;

pub use cell::{Cell, Eswn, Status, next_eswn};
pub use generator::{rand_laby, random_walls};

use std::fmt;

use crate::{Grid, Maze, Path, Point, Step, Watch};

/// Finds a path by probing east, south, west and north, in that order.
///
/// ```
/// use mazebook::{chapters::labyrinth, maze::samples};
///
/// let path = labyrinth::search(&samples::deng(), ());
/// assert_eq!(path.map(|path| path.len()), Some(49));
/// ```
pub fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    labyrinth(&mut Laby::new(maze, watch), |_, outgoing| next_eswn(outgoing))
}

/// Probes and retreats until it stands on the goal.
///
/// `turn` is given a cell and the direction tried last, and says which to try next. It starts
/// from [`Eswn::Unknown`] and must end at [`Eswn::NoWay`].
pub fn labyrinth(
    laby: &mut Laby<impl Watch>,
    mut turn: impl FnMut(Point, Eswn) -> Eswn,
) -> Option<Path> {
    let mut path = vec![laby.start()?];
    while let Some(&here) = path.last() {
        if laby.is_goal(here) {
            return Some(path);
        }
        if laby.probe(here, &mut turn) == Eswn::NoWay {
            laby.backtrack(here);
            path.pop();
        } else {
            path.push(laby.advance(here));
        }
    }
    None
}

/// The maze as Deng keeps it: a [`Cell`] for every position, and two counters.
pub struct Laby<'a, W> {
    maze: &'a Maze,
    cells: Grid<Cell>,
    /// How many times the path has grown.
    pub ncheck: usize,
    /// How many times the path has shrunk.
    pub nback: usize,
    watch: W,
}

impl<'a, W: Watch> Laby<'a, W> {
    /// A labyrinth that nobody has entered.
    pub fn new(maze: &'a Maze, watch: W) -> Self {
        Self { maze, cells: maze.open().map(|&open| Cell::new(open)), ncheck: 0, nback: 0, watch }
    }

    /// The cell at `point`. Panics outside the maze.
    #[track_caller]
    pub fn cell(&self, point: Point) -> Cell {
        self.cells[point]
    }

    /// Puts the start on the route and returns it, or returns `None` if either end is a wall.
    #[track_caller]
    pub fn start(&mut self) -> Option<Point> {
        let cell = self.maze.open_start().filter(|_| self.maze.is_open(self.maze.goal()))?;
        self.cells[cell].status = Status::Route;
        self.watch.see(Step::Advance { cell, from: None });
        Some(cell)
    }

    /// Whether the path, which ends at `cell`, is complete.
    #[track_caller]
    pub fn is_goal(&mut self, cell: Point) -> bool {
        let found = cell == self.maze.goal();
        if found {
            self.watch.see(Step::Found { cell });
        }
        found
    }

    /// Turns `here` on until it faces an available cell or has no way left, and says which.
    pub fn probe(&mut self, here: Point, mut turn: impl FnMut(Point, Eswn) -> Eswn) -> Eswn {
        loop {
            let outgoing = turn(here, self.cells[here].outgoing);
            self.cells[here].outgoing = outgoing;
            if outgoing == Eswn::NoWay || self.neighbor(here) == Status::Available {
                return outgoing;
            }
        }
    }

    /// The status of the cell that `here` faces. Beyond the edge, all is wall.
    pub fn neighbor(&self, here: Point) -> Status {
        let facing = self.cells[here].outgoing.direction();
        let cell = facing.and_then(|direction| self.cells.get(here.step(direction)));
        cell.map_or(Status::Wall, |cell| cell.status)
    }

    /// Steps into the cell that `here` faces, and returns it. Panics if `here` faces nowhere.
    #[track_caller]
    pub fn advance(&mut self, here: Point) -> Point {
        let outgoing = self.cells[here].outgoing;
        let cell = here.step(outgoing.direction().expect("probe before you advance"));
        self.cells[cell] =
            Cell { status: Status::Route, incoming: outgoing.opposite(), outgoing: Eswn::Unknown };
        self.ncheck += 1;
        self.watch.see(Step::Advance { cell, from: Some(here) });
        cell
    }

    /// Gives `cell` up for good.
    #[track_caller]
    pub fn backtrack(&mut self, cell: Point) {
        self.cells[cell].status = Status::Backtracked;
        self.nback += 1;
        self.watch.see(Step::Backtrack { cell });
    }
}

/// Written out so that `dbg!` works whatever the watcher is.
impl<W> fmt::Debug for Laby<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Laby")
            .field("cells", &self.cells)
            .field("ncheck", &self.ncheck)
            .field("nback", &self.nback)
            .finish()
    }
}
