//! The maze and the words for talking about it. Positions are (row, column) throughout.

mod cost;
mod error;
mod grid;
mod point;
pub mod read;
pub mod samples;
mod terrain;
mod write;

pub use cost::Cost;
pub use error::MazeError;
pub use grid::Grid;
pub use point::{Direction, Path, Point};
pub use terrain::{Moves, Terrain};

/// The most cells that a maze may have.
pub const MAX_CELLS: usize = 100_000_000;

/// Refuses a size over [`MAX_CELLS`]. Ask before taking the memory.
pub fn check_size(height: usize, width: usize) -> Result<(), MazeError> {
    match height.checked_mul(width) {
        Some(cells) if cells <= MAX_CELLS => Ok(()),
        _ => Err(MazeError::TooLarge { height, width }),
    }
}

/// All wall, for a generator to open up.
pub(crate) fn solid(height: usize, width: usize) -> Result<Grid<bool>, MazeError> {
    if height < 3 || width < 3 {
        return Err(MazeError::TooSmall);
    }
    check_size(height, width)?;
    Ok(Grid::new(height, width, false))
}

/// A problem to solve: the walls, the two ends and the rules of moving.
///
/// Searches never change a maze. Either end may lie in a wall, and then there is no path.
///
/// ```
/// use mazebook::{Maze, Point};
///
/// let maze: Maze = "S#.\n..G".parse()?;
/// assert_eq!(maze.goal(), Point::new(1, 2));
/// assert!(maze.neighbors(maze.start()).eq([Point::new(1, 0)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Maze {
    open: Grid<bool>,
    /// Always inside `open`, like `goal`.
    start: Point,
    goal: Point,
    /// Its weights, if any, have the shape of `open`.
    terrain: Terrain,
    moves: Moves,
}

impl Maze {
    /// A flat maze with four moves. `open` is `false` where there is a wall.
    pub fn new(open: Grid<bool>, start: Point, goal: Point) -> Result<Self, MazeError> {
        check_size(open.height(), open.width())?;
        let mut maze = Self { open, start, goal, terrain: Terrain::Flat, moves: Moves::Four };
        maze.set_ends(start, goal)?;
        Ok(maze)
    }

    /// The same maze on other ground.
    pub fn with_terrain(self, terrain: Terrain) -> Result<Self, MazeError> {
        let shape = terrain.weights().map(|weights| (weights.height(), weights.width()));
        if shape.is_some_and(|shape| shape != (self.height(), self.width())) {
            return Err(MazeError::WeightsDoNotFit);
        }
        Ok(Self { terrain, ..self })
    }

    /// The same maze with other moves.
    #[must_use]
    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Moves the start and the goal.
    pub fn set_ends(&mut self, start: Point, goal: Point) -> Result<(), MazeError> {
        if let Some(end) = [start, goal].into_iter().find(|&end| !self.open.contains(end)) {
            return Err(MazeError::Outside(end));
        }
        (self.start, self.goal) = (start, goal);
        Ok(())
    }

    /// Builds or removes the wall at `cell`. Panics outside the maze, as indexing does.
    #[track_caller]
    pub fn set_open(&mut self, cell: Point, open: bool) {
        self.open[cell] = open;
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.open.height()
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.open.width()
    }

    /// Where every search begins.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The start, unless it is a wall.
    pub fn open_start(&self) -> Option<Point> {
        self.is_open(self.start).then_some(self.start)
    }

    /// Where every search hopes to end.
    pub fn goal(&self) -> Point {
        self.goal
    }

    /// The floor plan: `true` for open, `false` for wall.
    pub fn open(&self) -> &Grid<bool> {
        &self.open
    }

    /// The ground, which sets the price of each move.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The moves allowed.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Whether every move costs its length.
    pub fn is_flat(&self) -> bool {
        self.terrain == Terrain::Flat
    }

    /// Whether every move is straight and costs 1, as the first five chapters assume.
    pub fn is_plain(&self) -> bool {
        self.moves == Moves::Four && self.is_flat()
    }

    /// A grid of this maze's shape with `value` in every cell.
    pub fn grid_of<T: Clone>(&self, value: T) -> Grid<T> {
        Grid::new(self.height(), self.width(), value)
    }

    /// Whether one can stand on `cell`. Outside the maze one cannot.
    #[inline]
    pub fn is_open(&self, cell: Point) -> bool {
        self.open.get(cell) == Some(&true)
    }

    /// The open cells one move from `cell`: right, down, left, up, then any diagonals.
    #[inline]
    pub fn neighbors(&self, cell: Point) -> impl Iterator<Item = Point> {
        let directions = self.moves.directions().iter();
        directions.map(move |&way| cell.step(way)).filter(move |&next| self.can_move(cell, next))
    }

    /// Whether a move between two cells that touch ends on an open cell, and cuts no corner.
    #[inline]
    fn can_move(&self, from: Point, to: Point) -> bool {
        let is_straight = from.row == to.row || from.col == to.col;
        let (one_side, other_side) = (Point::new(from.row, to.col), Point::new(to.row, from.col));
        self.is_open(to) && (is_straight || self.is_open(one_side) && self.is_open(other_side))
    }

    /// The price of moving from a cell to one of its [`neighbors`](Self::neighbors).
    #[inline]
    pub fn price(&self, from: Point, to: Point) -> Cost {
        self.terrain.price(from, to)
    }

    /// What it costs to walk `path`.
    pub fn cost_of(&self, path: &[Point]) -> Cost {
        path.windows(2).map(|pair| self.price(pair[0], pair[1])).sum()
    }
}
