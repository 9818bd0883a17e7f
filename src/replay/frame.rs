//! How every cell looks at one moment, kept up to date a step at a time.

use super::{flooded, line, place};
use crate::{Cost, Counters, Direction, Grid, Maze, Point, Step, Watch};

/// What has happened to a cell so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// It is not open.
    Wall,
    /// Nothing has reached it.
    Unseen,
    /// A scan has passed over it, and kept nothing.
    Scanned,
    /// It is in the stack, the queue or the heap.
    Waiting,
    /// It has had its turn.
    Examined,
    /// It is on the path.
    Route,
    /// It was on the path and was given up.
    Backtracked,
}

/// How one cell looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    /// What has happened to it.
    pub mark: Mark,
    /// The side on which its predecessor lies.
    pub incoming: Option<Direction>,
    /// The side by which the path last left it.
    pub outgoing: Option<Direction>,
}

/// A search at one moment. As a [`Watch`], it moves on with each step.
///
/// A learner's steps may make no sense. One that names a cell outside the maze is only counted.
///
/// ```
/// use mazebook::{Point, chapters::bfs, maze::samples, replay::{Frame, Mark}};
///
/// let maze = samples::song();
/// let mut frame = Frame::new(&maze);
/// bfs::search(&maze, &mut frame);
/// assert_eq!(frame.cells[Point::new(2, 2)].mark, Mark::Route);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frame {
    /// How each cell looks.
    pub cells: Grid<Look>,
    /// The work done so far.
    pub counters: Counters,
}

impl Frame {
    /// The moment before the first step.
    pub fn new(maze: &Maze) -> Self {
        let look = |mark| Look { mark, incoming: None, outgoing: None };
        let cells = maze.open().map(|&open| look(if open { Mark::Unseen } else { Mark::Wall }));
        Self { cells, counters: Counters::default() }
    }

    /// How many cells have this `mark`.
    pub fn count(&self, mark: Mark) -> usize {
        self.cells.cells().iter().filter(|look| look.mark == mark).count()
    }

    /// What it costs to walk the path through `maze`, whether or not the search heeded that.
    pub fn path_cost(&self, maze: &Maze) -> Cost {
        let on_path = self.cells.points().filter(|&cell| self.cells[cell].mark == Mark::Route);
        on_path
            .filter_map(|cell| Some(maze.price(cell.step(self.cells[cell].incoming?), cell)))
            .sum()
    }

    fn reach(&mut self, cell: Point, from: Option<Point>, mark: Mark) {
        let incoming = from.and_then(|from| cell.direction_to(from));
        self.cells[cell] = Look { mark, incoming, outgoing: None };
    }

    /// Draws the path by following the predecessors back from its `end`.
    fn show_route(&mut self, end: Point) {
        let mut here = end;
        // Stopping at a cell already drawn also ends a loop of predecessors.
        while self.cells[here].mark != Mark::Route {
            self.cells[here].mark = Mark::Route;
            let Some(side) = self.cells[here].incoming else { return };
            let before = here.step(side);
            self.cells[before].outgoing = before.direction_to(here);
            here = before;
        }
    }
}

impl Watch for Frame {
    fn see(&mut self, step: Step) {
        self.counters.see(step);
        let (cell, from) = place(step);
        if !self.cells.contains(cell) || from.is_some_and(|from| !self.cells.contains(from)) {
            return;
        }
        match step {
            Step::Start { cell } => self.reach(cell, None, Mark::Waiting),
            Step::Visit { cell, from } | Step::Relax { cell, from, .. } => {
                self.reach(cell, Some(from), Mark::Waiting);
            }
            Step::Examine { cell } => self.cells[cell].mark = Mark::Examined,
            // A count comes from all the cell's predecessors, so it keeps no single one.
            Step::Tally { cell, .. } => self.reach(cell, None, Mark::Examined),
            Step::Advance { cell, from } => {
                self.reach(cell, from, Mark::Route);
                if let Some(from) = from {
                    self.cells[from].outgoing = from.direction_to(cell);
                }
            }
            Step::Backtrack { cell } => self.cells[cell].mark = Mark::Backtracked,
            Step::Flood { corner, cells } => {
                for cell in flooded(corner, cells) {
                    if self.cells.contains(cell) {
                        self.cells[cell].mark = Mark::Examined;
                    }
                }
            }
            Step::Retrace { cell, from } => {
                let mut before = from;
                self.cells[from].mark = Mark::Route;
                for cell in line(from, cell) {
                    self.cells[cell].mark = Mark::Route;
                    self.cells[cell].incoming = cell.direction_to(before);
                    self.cells[before].outgoing = before.direction_to(cell);
                    before = cell;
                }
            }
            Step::Scan { cell, from, .. } => {
                for cell in line(from, cell) {
                    if self.cells[cell].mark == Mark::Unseen {
                        self.cells[cell].mark = Mark::Scanned;
                    }
                }
            }
            Step::Found { cell } => self.show_route(cell),
            Step::Skip { .. } | Step::Push { .. } | Step::Swap { .. } | Step::Cut { .. } => {}
        }
    }
}
