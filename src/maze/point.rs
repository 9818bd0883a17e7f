//! Places in a maze, and the directions that lead from one to the next.

use std::fmt;

/// A cell's position. `(0, 0)` is the top-left corner.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Counted from the top. Texts that write (x, y) call this y.
    pub row: usize,
    /// Counted from the left. Texts that write (x, y) call this x.
    pub col: usize,
}

/// The cells of a route in order, from the start to the goal, both included.
pub type Path = Vec<Point>;

impl Point {
    /// The point at `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The point one move away, which may lie outside the maze.
    ///
    /// Going up from row 0 wraps round to row `usize::MAX`. No maze has that row, so the
    /// check that guards the bottom edge guards the top edge too.
    ///
    /// ```
    /// use mazebook::{Direction, Point};
    ///
    /// assert_eq!(Point::new(2, 0).step(Direction::Right), Point::new(2, 1));
    /// assert_eq!(Point::new(2, 0).step(Direction::Left), Point::new(2, usize::MAX));
    /// ```
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// The four points one straight move away: right, down, left, up. Some may be outside the maze.
    #[inline]
    pub fn beside(self) -> [Self; 4] {
        Direction::STRAIGHT.map(|direction| self.step(direction))
    }

    /// Which way `other` lies, or `None` if it is this very point.
    #[inline]
    pub fn direction_to(self, other: Point) -> Option<Direction> {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        const COMPASS: [[Option<Direction>; 3]; 3] = [
            [Some(UpLeft), Some(Up), Some(UpRight)],
            [Some(Left), None, Some(Right)],
            [Some(DownLeft), Some(Down), Some(DownRight)],
        ];
        // Subtracting undoes a `step`, wrapping and all, which the compiler can see.
        let side =
            |from: usize, to: usize| ((to.wrapping_sub(from) as isize).signum() + 1) as usize;
        COMPASS[side(self.row, other.row)][side(self.col, other.col)]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// The short form, so that a whole path fits on a line of `dbg!`.
impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A way to move, as seen on the page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
    DownRight,
    DownLeft,
    UpLeft,
    UpRight,
}

impl Direction {
    /// The four straight moves, in the order in which both originals probe them.
    pub const STRAIGHT: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The four diagonal moves.
    pub const DIAGONAL: [Self; 4] = [Self::DownRight, Self::DownLeft, Self::UpLeft, Self::UpRight];

    /// The straight moves and then the diagonal ones.
    pub(super) const ALL: [Self; 8] = {
        let ([a, b, c, d], [e, f, g, h]) = (Self::STRAIGHT, Self::DIAGONAL);
        [a, b, c, d, e, f, g, h]
    };

    /// The move that undoes this one.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Up => Self::Down,
            Self::DownRight => Self::UpLeft,
            Self::DownLeft => Self::UpRight,
            Self::UpLeft => Self::DownRight,
            Self::UpRight => Self::DownLeft,
        }
    }

    /// How far this move goes down, and how far right.
    #[inline]
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
            Self::DownRight => (1, 1),
            Self::DownLeft => (1, -1),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
        }
    }
}
