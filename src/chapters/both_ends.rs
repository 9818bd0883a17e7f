//! Chapter 3, from both ends: breadth-first search with the goal in the queue as well.
//!
//! ```text
//! mark the start and the goal, and enqueue both     [start]
//! while the queue is not empty:
//!     dequeue a cell; is a neighbour of it          [examine]
//!             marked from the other end?            [examine]
//!         yes: follow the predecessors both ways    [retrace found]
//!     for each neighbour (right, down, left, up):
//!         if it is open and not marked:
//!             mark it from the same end, enqueue    [visit]
//! there is no path                                  [end]
//! ```

use std::collections::VecDeque;

use super::retrace;
use crate::{Direction, Grid, Maze, Path, Point, Step, Watch};

/// Finds a path with the fewest moves, by two searches that meet in the middle.
///
/// ```
/// use mazebook::{chapters::both_ends, maze::samples};
///
/// let path = both_ends::search(&samples::deng(), ());
/// assert_eq!(path.map(|path| path.len()), Some(11));
/// ```
pub fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut trails = TwoTrails::new(maze, watch);
    let mut queue = VecDeque::from(trails.start()?);
    while let Some(here) = queue.pop_front() {
        if let Some(there) = trails.meeting(here) {
            return Some(trails.path_through(here, there));
        }
        for direction in Direction::STRAIGHT {
            let next = here.step(direction);
            if trails.is_available(next) {
                trails.visit(next, here);
                queue.push_back(next);
            }
        }
    }
    None
}

/// The end from which a cell was marked.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Start,
    Goal,
}

/// What the search remembers: a trail from each end, which never share a cell.
struct TwoTrails<'a, W> {
    maze: &'a Maze,
    /// `None` until the cell is marked.
    end: Grid<Option<End>>,
    /// The side on which its predecessor lies, which is one move nearer to that end.
    incoming: Grid<Option<Direction>>,
    watch: W,
}

impl<'a, W: Watch> TwoTrails<'a, W> {
    fn new(maze: &'a Maze, watch: W) -> Self {
        Self { maze, end: maze.grid_of(None), incoming: maze.grid_of(None), watch }
    }

    /// Marks both ends and returns them, or returns `None` if either is a wall.
    #[track_caller]
    fn start(&mut self) -> Option<[Point; 2]> {
        let goal = self.maze.goal();
        let start = self.maze.open_start().filter(|_| self.maze.is_open(goal))?;
        for (cell, end) in [(start, End::Start), (goal, End::Goal)] {
            self.end[cell] = Some(end);
            self.watch.see(Step::Start { cell });
        }
        Some([start, goal])
    }

    /// Examines `cell`, and returns a cell of the other trail that it touches, if there is one.
    #[track_caller]
    fn meeting(&mut self, cell: Point) -> Option<Point> {
        self.watch.see(Step::Examine { cell });
        if self.maze.start() == self.maze.goal() {
            return Some(cell);
        }
        let other = if self.end[cell] == Some(End::Start) { End::Goal } else { End::Start };
        let mut beside = cell.beside().into_iter();
        beside.find(|&next| self.end.get(next) == Some(&Some(other)))
    }

    fn is_available(&self, cell: Point) -> bool {
        self.maze.is_open(cell) && self.end[cell].is_none()
    }

    #[track_caller]
    fn visit(&mut self, cell: Point, from: Point) {
        self.end[cell] = self.end[from];
        self.incoming[cell] = cell.direction_to(from);
        self.watch.see(Step::Visit { cell, from });
    }

    /// The path from the start to the goal through the two cells at which the trails touch.
    #[track_caller]
    fn path_through(&mut self, here: Point, there: Point) -> Path {
        let is_from_start = self.end[here] == Some(End::Start);
        let (near, far) = if is_from_start { (here, there) } else { (there, here) };
        let mut path = self.trail_to(near);
        let meeting = path.len();
        path.extend(self.trail_to(far).into_iter().rev());
        // A start that is also the goal is on both trails.
        path.dedup();

        let outwards = (meeting..path.len()).chain((1..meeting).rev());
        for index in outwards {
            self.watch.see(Step::Retrace { cell: path[index], from: path[index - 1] });
        }
        self.watch.see(Step::Found { cell: self.maze.goal() });
        path
    }

    /// The cells from the end that marked `cell` as far as `cell`.
    fn trail_to(&self, cell: Point) -> Path {
        retrace(&self.incoming, cell, |cell| Some(cell.step(self.incoming[cell]?)))
    }
}
