//! Why a file cannot be read.

use std::{error::Error, fmt};

use crate::maze::MazeError;

/// A position in a file, counted in characters and from 1, as editors show it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// Counted from the top.
    pub line: usize,
    /// Counted from the left.
    pub column: usize,
}

impl Place {
    pub(super) fn error(self, message: impl ToString) -> ReadError {
        ReadError { place: Some(self), message: message.to_string() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Something in a file that is wrong, or that could mean two things.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReadError {
    /// Where it is, unless it is the file as a whole.
    pub place: Option<Place>,
    /// The cause, and the way out.
    pub message: String,
}

impl ReadError {
    pub(super) fn new(message: impl ToString) -> Self {
        Self { place: None, message: message.to_string() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(place) => write!(f, "{place}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl Error for ReadError {}

impl From<MazeError> for ReadError {
    fn from(error: MazeError) -> Self {
        Self::new(error)
    }
}

/// `1 row`, `2 rows`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `1 row and 7 columns`.
pub(super) fn rows_and_columns(height: usize, width: usize) -> String {
    format!("{} and {}", counted(height, "row"), counted(width, "column"))
}
