//! One question to an exercise.

use mazebook::maze::{Moves, Terrain};
use mazebook::{Grid, Maze, Path, Point};

/// The input of one run. Every exercise has this shape of input, so one shrinker serves them all.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Case {
    /// `#` for a wall, `.` for floor, a digit for raised floor, or a letter that a task explains.
    /// In a task that has no maze, the rows are [`lines`](crate::lines) of text.
    pub cells: Grid<u8>,
    /// Always inside `cells`, like `goal`.
    pub start: Point,
    /// Where the search should end.
    pub goal: Point,
    /// Whether there are eight moves.
    pub diagonal: bool,
    /// What the dice and the coin start from.
    pub seed: u64,
    /// If not 0, the code is run this often at most with loaded dice, to work out its odds.
    pub replays: usize,
    /// How many slots a ring has.
    pub slots: usize,
    /// How often a scout may look round, or sets of cells may be shifted, if that is limited.
    pub max_looks: Option<usize>,
    /// The price of a diagonal move in `king_estimate`. Learners' files call it by this name.
    pub number: usize,
    /// What some searches have answered for this maze, if the task is to test them.
    pub answers: Vec<Option<Path>>,
}

impl Case {
    /// An empty room, to be crossed from corner to corner.
    pub fn room(height: usize, width: usize) -> Self {
        let (start, goal) = (Point::new(0, 0), Point::new(height - 1, width - 1));
        let cells = Grid::new(height, width, b'.');
        Self {
            cells,
            start,
            goal,
            diagonal: false,
            seed: 0,
            replays: 0,
            slots: 1,
            max_looks: None,
            number: 14,
            answers: Vec::new(),
        }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.height()
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.cells.width()
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.height() * self.width()
    }

    /// The cell in the middle.
    pub fn middle(&self) -> Point {
        Point::new(self.height() / 2, self.width() / 2)
    }

    /// Whether `cell` is inside and no wall.
    pub fn is_open(&self, cell: Point) -> bool {
        self.cells.get(cell).is_some_and(|&byte| byte != b'#')
    }

    /// Whether the start is the goal, or an end is a wall.
    pub fn has_odd_ends(&self) -> bool {
        self.start == self.goal || !self.is_open(self.start) || !self.is_open(self.goal)
    }

    /// Whether any floor is raised.
    pub fn is_hilly(&self) -> bool {
        self.cells.cells().iter().any(u8::is_ascii_digit)
    }

    /// The case with rows for columns.
    pub fn transposed(&self) -> Self {
        let swapped = |cell: Point| Point::new(cell.col, cell.row);
        let mut cells = Grid::new(self.width(), self.height(), b'#');
        self.cells.points().for_each(|cell| cells[swapped(cell)] = self.cells[cell]);
        Self { cells, start: swapped(self.start), goal: swapped(self.goal), ..self.clone() }
    }

    /// The case as the library sees it.
    pub fn maze(&self) -> Maze {
        let height = |&byte: &u8| if byte.is_ascii_digit() { u16::from(byte - b'0') } else { 0 };
        let terrain =
            if self.is_hilly() { Terrain::Climb(self.cells.map(height)) } else { Terrain::Flat };
        Maze::new(self.cells.map(|&byte| byte != b'#'), self.start, self.goal)
            .and_then(|maze| maze.with_terrain(terrain))
            .expect("the ends of a case are inside it")
            .with_moves(if self.diagonal { Moves::Eight } else { Moves::Four })
    }

    /// The case as an online judge would give it.
    pub fn rows(&self) -> Vec<Vec<u8>> {
        self.cells.rows().map(<[u8]>::to_vec).collect()
    }

    /// The start as `(row, column)`.
    pub fn raw_start(&self) -> (usize, usize) {
        (self.start.row, self.start.col)
    }

    /// The start and the goal as indexes into the cells, laid row after row.
    pub fn flat_ends(&self) -> [usize; 2] {
        [self.start, self.goal].map(|end| end.row * self.width() + end.col)
    }
}
