//! Why a maze cannot be built.

use std::{error::Error, fmt};

use super::Point;
use crate::say;
use crate::words::{Language, Text};

/// A maze that cannot exist, or that is too large to search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MazeError {
    /// It would have more than [`MAX_CELLS`](super::MAX_CELLS) cells.
    TooLarge {
        /// The rows asked for.
        height: usize,
        /// The columns asked for.
        width: usize,
    },
    /// A generator needs room for a wall all round and one cell inside it.
    TooSmall,
    /// The start or the goal lies outside the grid.
    Outside(Point),
    /// The grid of weights has another shape than the maze.
    WeightsDoNotFit,
}

impl MazeError {
    /// What went wrong. `Display` gives the same in English.
    pub fn text(&self) -> Text {
        match self {
            Self::TooLarge { height, width } => say!("maze.too-large", height, width),
            Self::TooSmall => say!("maze.too-small"),
            Self::Outside(point) => say!("maze.outside", point),
            Self::WeightsDoNotFit => say!("maze.weights"),
        }
    }
}

impl fmt::Display for MazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text().in_language(Language::English))
    }
}

impl Error for MazeError {}
