//! A robot in a maze that it cannot see.

use std::fmt;

use crate::{Grid, Maze, Point, Step, Watch};

/// It knows the maze's size, where it is and where the goal is. It sees only the cells beside it.
///
/// ```
/// use mazebook::{Maze, Point, Robot};
///
/// let (maze, mut steps): (Maze, _) = ("S#\n.G".parse()?, Vec::new());
/// let mut robot = Robot::new(&maze, &mut steps);
/// assert_eq!(robot.look(), [Point::new(1, 0)]);
/// robot.go(Point::new(1, 0));
/// assert_eq!(robot.look(), [robot.goal(), maze.start()]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Robot<'a> {
    maze: &'a Maze,
    here: Point,
    moves: usize,
    /// Whether it has looked since it last moved. A second look shows nothing new, and is no step.
    has_looked: bool,
    watch: &'a mut dyn Watch,
}

impl<'a> Robot<'a> {
    /// A robot on the start of `maze`.
    pub fn new(maze: &'a Maze, watch: &'a mut dyn Watch) -> Self {
        Self { maze, here: maze.start(), moves: 0, has_looked: false, watch }
    }

    /// The cell that it stands on.
    pub fn here(&self) -> Point {
        self.here
    }

    /// The cell that it has to reach.
    pub fn goal(&self) -> Point {
        self.maze.goal()
    }

    /// How many moves it has made in this run.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// A grid of the maze's shape with `value` in every cell.
    pub fn grid_of<T: Clone>(&self, value: T) -> Grid<T> {
        self.maze.grid_of(value)
    }

    /// The open cells beside it: right, down, left, up. Looking costs nothing.
    #[track_caller]
    pub fn look(&mut self) -> Vec<Point> {
        if !self.has_looked {
            self.has_looked = true;
            self.watch.see(Step::Examine { cell: self.here });
        }
        self.ways_on().collect()
    }

    /// Moves to `cell`. Panics unless that is one of the cells that a look would give.
    #[track_caller]
    pub fn go(&mut self, cell: Point) {
        let from = self.here;
        assert!(cell != from, "the robot is at {from} already");
        assert!(
            self.maze.open().contains(cell),
            "the robot is at {from}, and cannot leave the maze"
        );
        assert!(from.beside().contains(&cell), "the robot is at {from}, and cannot jump to {cell}");
        assert!(self.ways_on().any(|way| way == cell), "the robot hit the wall at {cell}");
        self.watch.see(Step::Advance { cell, from: Some(from) });
        (self.here, self.moves, self.has_looked) = (cell, self.moves + 1, false);
    }

    /// A robot that starts in a wall has none.
    fn ways_on(&self) -> impl Iterator<Item = Point> {
        let is_free = self.maze.is_open(self.here);
        self.here.beside().into_iter().filter(move |&cell| is_free && self.maze.is_open(cell))
    }
}

/// Written out so that `dbg!` does not give the maze away.
impl fmt::Debug for Robot<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Robot")
            .field("here", &self.here)
            .field("goal", &self.goal())
            .field("moves", &self.moves)
            .finish_non_exhaustive()
    }
}
