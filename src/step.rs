//! What a search does, told one step at a time.

use crate::{Cost, Point};

/// One thing that a search did. Each variant is a verb of the pseudocode.
#[derive(Debug, Clone, Copy, PartialEq)]
#[expect(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum Step {
    /// The search began at `cell`.
    Start { cell: Point },
    /// `cell` was reached `from` a neighbour, and now waits its turn.
    Visit { cell: Point, from: Point },
    /// A route to `cell` was found that is cheaper than any before: `from` here, at this `cost`.
    Relax { cell: Point, from: Point, cost: Cost },
    /// It was the turn of `cell`.
    Examine { cell: Point },
    /// An out-of-date entry for `cell` left the heap and was ignored.
    Skip { cell: Point },
    /// The path grew to `cell`, `from` its last cell if it had one.
    Advance { cell: Point, from: Option<Point> },
    /// `cell`, the last of the path, led nowhere and was given up.
    Backtrack { cell: Point },
    /// This many shortest `paths` end at `cell`. The number is rounded above 2⁵³.
    Tally { cell: Point, paths: f64 },
    /// These `cells` of the 8 × 8 tile whose top left is `corner` all had their turn at once.
    /// Bit `8 * r + c` stands for the cell `r` rows below the corner and `c` columns to its right.
    Flood { corner: Point, cells: u64 },
    /// The search looked along a row, a column or a diagonal, `from` here as far as `cell`.
    Scan { cell: Point, from: Point, is_jump_point: bool },
    /// On the walk back from the goal, it was worked out that `cell` was reached `from` here.
    Retrace { cell: Point, from: Point },
    /// `item` was put at the end of a heap's array, which is `cell`.
    Push { cell: Point, item: usize },
    /// An item of a heap moved to `cell`, and changed places with the one there, `from` here.
    Swap { cell: Point, from: Point },
    /// A test that fails on a maze was run again after this `cut`.
    Cut { cut: Cut, still_fails: bool },
    /// An answer is complete, and ends at `cell`.
    Found { cell: Point },
}

/// One way to make a maze simpler.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    /// Take out this row.
    Row(usize),
    /// Take out this column.
    Column(usize),
    /// Open this wall.
    Wall(Point),
}

impl Cut {
    /// Whether it takes away `cell`, or the wall there.
    pub fn takes(self, cell: Point) -> bool {
        [Self::Row(cell.row), Self::Column(cell.col), Self::Wall(cell)].contains(&self)
    }

    /// The first cell that it takes.
    pub fn first_cell(self) -> Point {
        match self {
            Self::Row(row) => Point::new(row, 0),
            Self::Column(col) => Point::new(0, col),
            Self::Wall(cell) => cell,
        }
    }
}

impl Step {
    /// The step as it travels to a web page or to the judge: its variant, its cell, the cell that
    /// it came from, and any number of its own. A step off the top or the left edge is negative.
    ///
    /// ```
    /// use mazebook::{Point, Step};
    ///
    /// let step = Step::Visit { cell: Point::new(usize::MAX, 2), from: Point::new(0, 2) };
    /// assert_eq!(step.to_numbers(), [1, -1, 2, 0, 2, 0]);
    /// assert_eq!(Step::from_numbers(step.to_numbers()), Some(step));
    /// ```
    #[inline]
    pub fn to_numbers(self) -> [i64; 6] {
        const NOWHERE: Point = Point::new(0, 0);
        let (variant, cell, from, own) = match self {
            Self::Start { cell } => (0, cell, NOWHERE, 0),
            Self::Visit { cell, from } => (1, cell, from, 0),
            Self::Relax { cell, from, cost } => (2, cell, from, cost.units()),
            Self::Examine { cell } => (3, cell, NOWHERE, 0),
            Self::Skip { cell } => (4, cell, NOWHERE, 0),
            Self::Advance { cell, from: None } => (5, cell, NOWHERE, 0),
            Self::Advance { cell, from: Some(from) } => (5, cell, from, 1),
            Self::Backtrack { cell } => (6, cell, NOWHERE, 0),
            Self::Tally { cell, paths } => (7, cell, NOWHERE, paths.to_bits()),
            Self::Flood { corner, cells } => (8, corner, NOWHERE, cells),
            Self::Retrace { cell, from } => (9, cell, from, 0),
            Self::Found { cell } => (10, cell, NOWHERE, 0),
            Self::Scan { cell, from, is_jump_point } => (11, cell, from, is_jump_point.into()),
            Self::Push { cell, item } => (12, cell, NOWHERE, item as u64),
            Self::Swap { cell, from } => (13, cell, from, 0),
            Self::Cut { cut, still_fails } => {
                let variant = match cut {
                    Cut::Row(_) => 14,
                    Cut::Column(_) => 15,
                    Cut::Wall(_) => 16,
                };
                (variant, cut.first_cell(), NOWHERE, still_fails.into())
            }
        };
        let signed = |part: usize| part as isize as i64;
        [
            variant,
            signed(cell.row),
            signed(cell.col),
            signed(from.row),
            signed(from.col),
            own as i64,
        ]
    }

    /// The reverse of [`to_numbers`](Self::to_numbers). `None` if there is no such variant.
    #[inline]
    pub fn from_numbers([variant, row, col, from_row, from_col, own]: [i64; 6]) -> Option<Self> {
        // WebAssembly has 32 bits, and a cell far outside the maze must stay outside there too.
        let part = |it: i64| if it as isize as i64 == it { it as usize } else { usize::MAX / 2 };
        let cell = Point { row: part(row), col: part(col) };
        let (from, own) = (Point { row: part(from_row), col: part(from_col) }, own as u64);
        Some(match variant {
            0 => Self::Start { cell },
            1 => Self::Visit { cell, from },
            2 => Self::Relax { cell, from, cost: Cost::from_units(own) },
            3 => Self::Examine { cell },
            4 => Self::Skip { cell },
            5 => Self::Advance { cell, from: (own == 1).then_some(from) },
            6 => Self::Backtrack { cell },
            7 => Self::Tally { cell, paths: f64::from_bits(own) },
            8 => Self::Flood { corner: cell, cells: own },
            9 => Self::Retrace { cell, from },
            10 => Self::Found { cell },
            11 => Self::Scan { cell, from, is_jump_point: own == 1 },
            12 => Self::Push { cell, item: own as usize },
            13 => Self::Swap { cell, from },
            14 => Self::Cut { cut: Cut::Row(cell.row), still_fails: own == 1 },
            15 => Self::Cut { cut: Cut::Column(cell.col), still_fails: own == 1 },
            16 => Self::Cut { cut: Cut::Wall(cell), still_fails: own == 1 },
            _ => return None,
        })
    }
}

/// Something that is told each [`Step`] of a search.
///
/// ```
/// use mazebook::{Step, chapters::dfs, maze::samples};
///
/// let maze = samples::song();
/// let mut steps = Vec::new();
/// dfs::search(&maze, &mut steps);
/// assert_eq!(steps[0], Step::Start { cell: maze.start() });
/// ```
pub trait Watch {
    /// Takes the next step. In here, `Location::caller()` is the line of the search that took it.
    #[track_caller]
    fn see(&mut self, step: Step);
}

/// Nobody is watching.
impl Watch for () {
    #[inline]
    fn see(&mut self, _: Step) {}
}

/// Keeps every step.
impl Watch for Vec<Step> {
    fn see(&mut self, step: Step) {
        self.push(step);
    }
}

/// Lets a caller lend a watcher to a search and read it afterwards.
impl<W: Watch + ?Sized> Watch for &mut W {
    #[inline]
    fn see(&mut self, step: Step) {
        (**self).see(step);
    }
}

/// How much work a search did.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Counters {
    /// Cells that the search stood on, the start included.
    pub examined: usize,
    /// Times that it reached a cell from another.
    pub checks: usize,
    /// Cells that it gave up.
    pub backtracks: usize,
}

impl Watch for Counters {
    #[inline]
    fn see(&mut self, step: Step) {
        match step {
            Step::Visit { .. } | Step::Relax { .. } => self.checks += 1,
            Step::Examine { .. } => self.examined += 1,
            Step::Advance { from, .. } => {
                self.examined += 1;
                self.checks += usize::from(from.is_some());
            }
            Step::Backtrack { .. } => self.backtracks += 1,
            Step::Flood { cells, .. } => self.examined += cells.count_ones() as usize,
            Step::Retrace { .. } => self.checks += 1,
            Step::Start { .. }
            | Step::Skip { .. }
            | Step::Tally { .. }
            | Step::Scan { .. }
            | Step::Push { .. }
            | Step::Swap { .. }
            | Step::Cut { .. }
            | Step::Found { .. } => {}
        }
    }
}
