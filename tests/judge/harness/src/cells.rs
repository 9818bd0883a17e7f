//! Sets of cells that can only be handled whole, so that no search can go cell by cell unnoticed.

use std::cell::Cell;
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use mazebook::{Direction, Point};

use crate::{Answer, Case, Ending, reference, serve};

/// The most rows, and the most columns.
pub const SIDE: usize = 64;

thread_local! {
    static SHIFTS_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
}

/// A set of cells, with a bit for each. It has `|`, `&`, `^` and `!`, and is `Copy`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cells {
    rows: [u64; SIDE],
}

impl Cells {
    /// The empty set.
    pub const NONE: Self = Self { rows: [0; SIDE] };

    /// Whether it has no cell.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Every cell moved one step this `way`. Those that would leave the 64 × 64 are dropped.
    #[must_use]
    pub fn shift(self, way: Direction) -> Self {
        let left = SHIFTS_LEFT.get().checked_sub(1);
        SHIFTS_LEFT.set(left.unwrap_or_else(|| serve::stop(Ending::OutOfShifts)));
        let to = Point::new(1, 1).step(way);
        let mut moved = Self::NONE;
        for (row, &bits) in self.rows.iter().enumerate() {
            if let Some(target) = moved.rows.get_mut((row + to.row).wrapping_sub(1)) {
                *target = [bits >> 1, bits, bits << 1][to.col];
            }
        }
        moved
    }

    fn points(self) -> Vec<Point> {
        let mut points = Vec::new();
        for (row, mut bits) in self.rows.into_iter().enumerate() {
            while bits != 0 {
                points.push(Point::new(row, bits.trailing_zeros() as usize));
                bits &= bits - 1;
            }
        }
        points
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.points()).finish()
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        self ^ Self { rows: [u64::MAX; SIDE] }
    }
}

/// An operator and its assigning form, each row by row.
macro_rules! operators {
    ($($operator:ident $method:ident $assigning:ident $assign:ident,)*) => {$(
        impl $assigning for Cells {
            fn $assign(&mut self, other: Self) {
                self.rows.iter_mut().zip(&other.rows).for_each(|(row, bits)| row.$assign(bits));
            }
        }

        impl $operator for Cells {
            type Output = Self;

            fn $method(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    )*};
}

operators! {
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign,
}

/// Takes the open cells, the start, the goal and the slope, and gives the cells of each round.
pub type Rounds = fn(Cells, Cells, Cells, [Cells; 4]) -> Option<Vec<Cells>>;

/// Runs `search` with as many shifts as the case allows.
pub fn in_rounds(case: &Case, search: Rounds) -> Answer {
    let those = |test: &dyn Fn(Point) -> bool| {
        let mut cells = Cells::NONE;
        case.cells.points().filter(|&it| test(it)).for_each(|it| cells.rows[it.row] |= 1 << it.col);
        cells
    };
    let height = |cell| reference::manhattan(cell, case.goal);
    let downhill = Direction::STRAIGHT.map(|way| those(&|it| height(it.step(way)) < height(it)));
    let [start, goal] = [case.start, case.goal].map(|end| those(&|cell| cell == end));
    SHIFTS_LEFT.set(case.max_looks.unwrap_or(usize::MAX));
    let rounds = search(those(&|cell| case.is_open(cell)), start, goal, downhill);
    rounds.map(|rounds| Vec::from_iter(rounds.into_iter().map(Cells::points))).into()
}
