//! Chapter 8: eight queens, which is chapter 2 with rows for cells and columns for directions.
//!
//! ```text
//! start with an empty board, at column 0
//! repeat:
//!     if every row has a queen: keep the board      [found]
//!     look on along the next row for a safe square
//!     if there is one:
//!         put a queen on it; go back to column 0    [advance]
//!     else if the board has a queen:
//!         lift the last; go on from beside her      [backtrack]
//!     else: stop, for everything has been tried     [end]
//! ```

use crate::{Point, Step, Watch};

/// The largest board worth waiting for. Each further row takes about six times as long.
pub const MAX_SIZE: usize = 14;

/// Gives `keep` every way to put `size` queens on a board of that size with none under attack.
/// A solution is the queens' columns, row by row.
///
/// ```
/// use mazebook::chapters::queens::queens;
///
/// let mut solutions = Vec::new();
/// queens(4, |columns| solutions.push(columns.to_vec()), ());
/// assert_eq!(solutions, [[1, 3, 0, 2], [2, 0, 3, 1]]);
/// ```
pub fn queens(size: usize, mut keep: impl FnMut(&[usize]), watch: impl Watch) {
    let mut board = Board::new(size, watch);
    let mut first_untried = 0;
    loop {
        if board.is_full() {
            keep(&board.queens);
        }
        if let Some(col) = (first_untried..size).find(|&col| board.is_safe(col)) {
            board.advance(col);
            first_untried = 0;
        } else if let Some(col) = board.backtrack() {
            first_untried = col + 1;
        } else {
            return;
        }
    }
}

/// A queen in each of the first few rows, and the lines that they attack.
struct Board<W> {
    size: usize,
    /// Each queen's column, row by row. As in the labyrinth, the stack is the answer.
    queens: Vec<usize>,
    /// For each line, as numbered by `lines_through`, whether a queen stands on it.
    attacked: Vec<bool>,
    watch: W,
}

impl<W: Watch> Board<W> {
    fn new(size: usize, watch: W) -> Self {
        Self { size, queens: Vec::new(), attacked: vec![false; 5 * size], watch }
    }

    /// The square's column and two diagonals, numbered one family after another.
    /// Along one diagonal `row + col` stays the same, and along the other `row - col`.
    fn lines_through(&self, Point { row, col }: Point) -> [usize; 3] {
        [col, self.size + row + col, 4 * self.size + row - col]
    }

    fn in_next_row(&self, col: usize) -> Point {
        Point::new(self.queens.len(), col)
    }

    #[track_caller]
    fn is_full(&mut self) -> bool {
        let full = self.queens.len() == self.size;
        if full && let Some(&col) = self.queens.last() {
            self.watch.see(Step::Found { cell: Point::new(self.size - 1, col) });
        }
        full
    }

    /// On a full board every column is attacked, so nothing is safe.
    fn is_safe(&self, col: usize) -> bool {
        self.lines_through(self.in_next_row(col)).iter().all(|&line| !self.attacked[line])
    }

    #[track_caller]
    fn advance(&mut self, col: usize) {
        let cell = self.in_next_row(col);
        self.set_attacked(cell, true);
        self.queens.push(col);
        self.watch.see(Step::Advance { cell, from: None });
    }

    /// Lifts the last queen, if there is one, and returns her column.
    #[track_caller]
    fn backtrack(&mut self) -> Option<usize> {
        let col = self.queens.pop()?;
        let cell = self.in_next_row(col);
        self.set_attacked(cell, false);
        self.watch.see(Step::Backtrack { cell });
        Some(col)
    }

    fn set_attacked(&mut self, queen: Point, attacked: bool) {
        for line in self.lines_through(queen) {
            self.attacked[line] = attacked;
        }
    }
}
