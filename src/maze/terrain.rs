//! The rules of moving: which moves there are, and what each costs.

use super::{Cost, Direction, Grid, Point};

/// Which moves a maze allows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Moves {
    /// Right, down, left and up.
    #[default]
    Four,
    /// The diagonals too, where both cells beside the diagonal are open.
    Eight,
}

impl Moves {
    /// The directions allowed, straight ones first.
    #[inline]
    pub fn directions(self) -> &'static [Direction] {
        match self {
            Self::Four => &Direction::STRAIGHT,
            Self::Eight => &Direction::ALL,
        }
    }
}

/// What the ground adds to the price of a move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Terrain {
    /// A move costs its length.
    #[default]
    Flat,
    /// A move costs its length times the number in the cell that it enters.
    Enter(Grid<u16>),
    /// The numbers are heights. A move costs its length plus the height that it gains.
    Climb(Grid<u16>),
}

impl Terrain {
    /// The number in each cell, unless the ground is flat.
    pub fn weights(&self) -> Option<&Grid<u16>> {
        match self {
            Self::Flat => None,
            Self::Enter(weights) | Self::Climb(weights) => Some(weights),
        }
    }

    /// The price of moving between two neighbouring cells.
    #[inline]
    pub fn price(&self, from: Point, to: Point) -> Cost {
        let is_straight = from.row == to.row || from.col == to.col;
        let length = if is_straight { Cost::STRAIGHT } else { Cost::DIAGONAL };
        match self {
            Self::Flat => length,
            Self::Enter(toll) => length * toll[to].into(),
            Self::Climb(height) => {
                length + Cost::whole(height[to].saturating_sub(height[from]).into())
            }
        }
    }
}
