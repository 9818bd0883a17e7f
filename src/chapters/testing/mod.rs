//! Chapter 13: testing a search, and shrinking the maze on which a test fails.
//!
//! ```text
//! take a maze on which the test fails               [start]
//! for each cut (rows, then columns, then walls):
//!     make it in a copy; does the test still fail?  [cut]
//!         yes: keep the copy, and begin again       [found]
//! every cut makes the test pass                     [end]
//! ```

mod property;

pub use property::{any_maze, disagrees, fewest_moves, suspect};

use crate::{Cut, Grid, Maze, Point, Step, Watch};

/// A maze on which a test `fails`, and passes after any one more cut. `None` if it passes on `maze`.
///
/// ```
/// use mazebook::{Maze, chapters::testing::{disagrees, shrink}};
///
/// let maze: Maze = "..#...\n.S#.G.\n#.#..#".parse()?;
/// assert_eq!(shrink(&maze, disagrees, ()), None);
///
/// let maze: Maze = "......\n.S#.G.\n#.#..#".parse()?;
/// assert_eq!(shrink(&maze, disagrees, ()), Some("...\nS#G".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn shrink(maze: &Maze, fails: impl Fn(&Maze) -> bool, watch: impl Watch) -> Option<Maze> {
    let mut test = Test { fails, watch };
    let mut maze = test.start(maze)?;
    'smaller: loop {
        for cut in cuts(&maze) {
            let copy = without(&maze, cut);
            if test.still_fails(&copy, cut) {
                maze = test.keep(copy);
                continue 'smaller;
            }
        }
        return Some(maze);
    }
}

/// Every way to make `maze` a little simpler. The rows and columns of its two ends must stay.
pub fn cuts(maze: &Maze) -> Vec<Cut> {
    let (start, goal) = (maze.start(), maze.goal());
    let rows = (0..maze.height()).filter(|&row| row != start.row && row != goal.row);
    let cols = (0..maze.width()).filter(|&col| col != start.col && col != goal.col);
    let walls = maze.open().points().filter(|&cell| !maze.is_open(cell));
    rows.map(Cut::Row).chain(cols.map(Cut::Column)).chain(walls.map(Cut::Wall)).collect()
}

/// `maze` after one of its [`cuts`], on flat ground. What lay beyond a row or a column closes up.
pub fn without(maze: &Maze, cut: Cut) -> Maze {
    let closed_up = |cell: Point| match cut {
        Cut::Row(row) if cell.row > row => Point::new(cell.row - 1, cell.col),
        Cut::Column(col) if cell.col > col => Point::new(cell.row, cell.col - 1),
        _ => cell,
    };
    let height = maze.height() - usize::from(matches!(cut, Cut::Row(_)));
    let width = maze.width() - usize::from(matches!(cut, Cut::Column(_)));
    let mut open = Grid::new(height, width, true);
    for cell in maze.open().points().filter(|&cell| !cut.takes(cell)) {
        open[closed_up(cell)] = maze.is_open(cell);
    }
    Maze::new(open, closed_up(maze.start()), closed_up(maze.goal())).expect("no cut takes an end")
}

/// A test of mazes, with the verbs of the pseudocode.
struct Test<F, W> {
    fails: F,
    watch: W,
}

impl<F: Fn(&Maze) -> bool, W: Watch> Test<F, W> {
    /// A copy of `maze`, if the test fails on it.
    #[track_caller]
    fn start(&mut self, maze: &Maze) -> Option<Maze> {
        let maze = (self.fails)(maze).then(|| maze.clone())?;
        self.watch.see(Step::Start { cell: maze.start() });
        Some(maze)
    }

    /// Runs the test on the `copy` that `cut` has made.
    #[track_caller]
    fn still_fails(&mut self, copy: &Maze, cut: Cut) -> bool {
        let still_fails = (self.fails)(copy);
        self.watch.see(Step::Cut { cut, still_fails });
        still_fails
    }

    /// Takes `copy` as the smallest failing maze so far.
    #[track_caller]
    fn keep(&mut self, copy: Maze) -> Maze {
        self.watch.see(Step::Found { cell: copy.goal() });
        copy
    }
}
