//! Why a maze cannot be built.

use std::{error::Error, fmt};

use super::{MAX_CELLS, Point};

/// A maze that cannot exist, or that is too large to search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MazeError {
    /// It would have more than [`MAX_CELLS`] cells.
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

impl fmt::Display for MazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge { height, width } => {
                let millions = MAX_CELLS / 1_000_000;
                write!(f, "{height} × {width} is over the limit of {millions} million cells")
            }
            Self::TooSmall => write!(f, "a generated maze needs at least 3 rows and 3 columns"),
            Self::Outside(point) => write!(f, "{point} is outside the maze"),
            Self::WeightsDoNotFit => write!(f, "the weights have another shape than the maze"),
        }
    }
}

impl Error for MazeError {}
