//! What a move or a route costs.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul};

/// A cost, kept as a whole number of tiny units.
///
/// Floats would do for √2, but their sums depend on the order of adding, so two equally good
/// routes could compare unequal. Integers add exactly and can go in a `BinaryHeap`.
///
/// ```
/// use mazebook::Cost;
///
/// assert_eq!(Cost::STRAIGHT * 2 + Cost::STRAIGHT, Cost::whole(3));
/// assert_eq!((Cost::STRAIGHT + Cost::DIAGONAL).to_string(), "2.414");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(u64);

impl Cost {
    /// The cost of staying put.
    pub const ZERO: Self = Self(0);
    /// The length of a straight move: 1.
    pub const STRAIGHT: Self = Self(470_832);
    /// The length of a diagonal move. 665 857 / 470 832 is √2 to eleven decimals.
    pub const DIAGONAL: Self = Self(665_857);
    /// More than any route costs: the cost of a cell that nothing has reached.
    pub const INFINITE: Self = Self(u64::MAX);

    /// The cost of `count` straight moves.
    #[inline]
    pub const fn whole(count: usize) -> Self {
        Self(Self::STRAIGHT.0 * count as u64)
    }

    /// The cost in its own units, for keeping or sending exactly.
    pub const fn units(self) -> u64 {
        self.0
    }

    /// The reverse of [`units`](Self::units).
    pub const fn from_units(units: u64) -> Self {
        Self(units)
    }

    /// The cost as a number, with a straight move as 1.
    pub fn to_f64(self) -> f64 {
        let unit = Self::STRAIGHT.0;
        // Dividing first keeps whole costs exact beyond the 53 bits of a float.
        (self.0 / unit) as f64 + (self.0 % unit) as f64 / unit as f64
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Mul<usize> for Cost {
    type Output = Self;

    #[inline]
    fn mul(self, times: usize) -> Self {
        Self(self.0 * times as u64)
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Add::add)
    }
}

/// Whole costs print as they are, and others to three decimals.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::INFINITE => f.pad("∞"),
            Self(units) if units % Self::STRAIGHT.0 == 0 => f.pad(&self.to_f64().to_string()),
            _ => f.pad(&format!("{:.3}", self.to_f64())),
        }
    }
}

/// The units would only confuse in `dbg!` and in a failed assertion.
impl fmt::Debug for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
