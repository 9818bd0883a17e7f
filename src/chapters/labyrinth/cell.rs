//! What Deng's labyrinth knows about one cell.

use crate::Direction;

/// Where a cell stands in the search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// Open, and not yet entered.
    Available,
    /// On the path.
    Route,
    /// Entered, and found to lead nowhere.
    Backtracked,
    /// Not open.
    Wall,
}

/// A compass direction, with one value before the first and one after the last.
///
/// The two extra values make it a loop counter that a cell can keep while the search is away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Eswn {
    /// Nothing has been tried yet.
    Unknown,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
    /// Up.
    North,
    /// Everything has been tried.
    NoWay,
}

/// The direction to try after `eswn`.
pub fn next_eswn(eswn: Eswn) -> Eswn {
    match eswn {
        Eswn::Unknown => Eswn::East,
        Eswn::East => Eswn::South,
        Eswn::South => Eswn::West,
        Eswn::West => Eswn::North,
        Eswn::North | Eswn::NoWay => Eswn::NoWay,
    }
}

impl Eswn {
    /// The move that this stands for, if it stands for one.
    #[inline]
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::East => Some(Direction::Right),
            Self::South => Some(Direction::Down),
            Self::West => Some(Direction::Left),
            Self::North => Some(Direction::Up),
            Self::Unknown | Self::NoWay => None,
        }
    }

    /// The way back. Whoever leaves a cell by the east enters the next from the west.
    #[inline]
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
            Self::North => Self::South,
            Self::Unknown | Self::NoWay => self,
        }
    }
}

/// One cell. Deng's also holds its x and y; here those are its place in the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    /// Where it stands in the search.
    pub status: Status,
    /// The side by which the search came in.
    pub incoming: Eswn,
    /// The side that the search tried last.
    pub outgoing: Eswn,
}

impl Cell {
    /// A cell that the search has not touched.
    pub fn new(open: bool) -> Self {
        let status = if open { Status::Available } else { Status::Wall };
        Self { status, incoming: Eswn::Unknown, outgoing: Eswn::Unknown }
    }
}
