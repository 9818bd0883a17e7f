//! The one reader of mazes, whatever their spelling. The book's page on files gives its rules.
//!
//! ```
//! use mazebook::maze::read::{self, Options};
//!
//! let reading = read::text("int maze[2][3] = {0, 1, 0, 0, 0, 0};", &Options::default())?;
//! assert_eq!(reading.maze.to_string(), "S#.\n..G\n");
//!
//! let error = read::text("S..\n.q.\n..G", &Options::default()).unwrap_err();
//! assert!(error.to_string().starts_with("line 2, column 2: `q`"));
//! # Ok::<(), read::ReadError>(())
//! ```
//!
//! Each stage has a module. The text becomes a `sheet`, with one byte a character. A `layout`
//! tells its rows from what surrounds them, with help from `source` if they are an array. The
//! rows get a `shape`, a `legend` says what their `cells` are, and last come the `ends`.
//! A `picture` skips all but that last stage.

mod cells;
mod empty;
mod ends;
mod error;
#[cfg(feature = "files")]
mod file;
mod header;
mod ink;
mod layout;
mod legend;
mod meter;
#[cfg(feature = "files")]
mod picture;
mod reading;
mod scenario;
mod shape;
mod sheet;
mod source;
mod title;

use std::str::FromStr;

pub use error::{Place, ReadError};
#[cfg(feature = "files")]
pub use file::file;
pub use reading::Reading;
pub use scenario::{Query, scenario};

use super::{Maze, Moves, Point};
use {layout::Layout, legend::Legend, shape::Shape, sheet::Sheet};

/// What a file cannot say for itself. Messages name each field by its command-line flag.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Options {
    /// The start, whatever the file says.
    pub start: Option<Point>,
    /// The goal, whatever the file says.
    pub goal: Option<Point>,
    /// The characters that are walls, in place of the usual ones.
    pub wall: Option<String>,
    /// What the numbers mean, if not open and wall.
    pub weights: Option<Weights>,
    /// The moves allowed.
    pub moves: Moves,
    /// The program to follow where the usual rules find no start or no goal.
    pub original: Option<Original>,
}

/// What the numbers in a grid mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weights {
    /// The cost of entering the cell: [`Terrain::Enter`](super::Terrain::Enter).
    Enter,
    /// The height of the cell: [`Terrain::Climb`](super::Terrain::Climb).
    Climb,
}

/// One of the two programs that the course grows from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Original {
    /// Song's goes from corner to corner, walls or not.
    Song,
    /// In Deng's, a start with no goal and no way out is also the goal.
    Deng,
}

/// Reads a maze from text.
pub fn text(text: &str, options: &Options) -> Result<Reading, ReadError> {
    let mut sheet = Sheet::new(options);
    sheet.push(text)?;
    read_sheet(&sheet, options)
}

/// Reads with the default [`Options`].
impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(maze: &str) -> Result<Self, ReadError> {
        Ok(text(maze, &Options::default())?.maze)
    }
}

fn read_sheet(sheet: &Sheet, options: &Options) -> Result<Reading, ReadError> {
    if let Some(layout) = Layout::of_moving_ai(sheet)? {
        return read_rows(&layout, Legend::of_moving_ai(sheet, options), options);
    }
    let legend = Legend::new(sheet, options);
    if source::is_likely(sheet, &legend) {
        let code = source::without_comments(sheet);
        if let Some(layout) = source::layout(&code, &legend)? {
            return read_rows(&layout, legend, options);
        }
    }
    read_rows(&Layout::of_lines(sheet, &legend)?, legend, options)
}

fn read_rows(layout: &Layout, mut legend: Legend, options: &Options) -> Result<Reading, ReadError> {
    legend.narrow_to(layout.rows());
    let shape = Shape::of(layout, &legend)?;
    let (plan, mut clues) = cells::read(layout, &shape, &legend)?;
    clues.written = header::ends(layout);
    Reading::new(plan, &clues, options)
}
