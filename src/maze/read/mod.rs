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
//! There is one idea: find the grid, count its symbols, and give each a role. A `text` or a
//! `picture` becomes `cells`. Those go to the `legend`, which offers `choices` where it is in doubt,
//! and then to the `ends`.

mod cells;
mod choices;
mod ends;
mod error;
#[cfg(feature = "files")]
mod file;
mod legend;
mod options;
#[cfg(feature = "files")]
mod picture;
mod reading;
mod scenario;
mod symbol;
mod text;

pub use error::{Choice, Place, ReadError};
pub use options::{Options, Original, Weights};
pub use reading::Reading;
pub use scenario::{Query, scenario};
pub use symbol::{Role, Symbol};
#[cfg(feature = "files")]
pub use {file::file, picture::SCALE_KEYWORD};

/// Reads a maze from text.
pub fn text(text: &str, options: &Options) -> Result<Reading, ReadError> {
    let mut sheet = text::Sheet::new();
    sheet.push(text)?;
    text::read(&sheet, options)
}

/// Reads with the default [`Options`].
impl std::str::FromStr for crate::Maze {
    type Err = ReadError;

    fn from_str(maze: &str) -> Result<Self, ReadError> {
        Ok(text(maze, &Options::default())?.maze)
    }
}
