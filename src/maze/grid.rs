//! One value for every cell of a maze.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::Point;

/// A rectangle of values, indexed by [`Point`].
///
/// Indexing outside the rectangle panics, as it does for a `Vec`. Use [`Grid::get`] to ask.
///
/// ```
/// use mazebook::{Grid, Point};
///
/// let mut seen = Grid::new(2, 3, false);
/// seen[Point::new(1, 2)] = true;
/// assert_eq!(seen.get(Point::new(1, 2)), Some(&true));
/// assert_eq!(seen.get(Point::new(0, 3)), None);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid<T> {
    height: usize,
    width: usize,
    /// Row after row, `height * width` values in all.
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn new(height: usize, width: usize, value: T) -> Self {
        Self { height, width, cells: vec![value; height * width] }
    }
}

impl<T> Grid<T> {
    /// Cuts `cells` into rows of `width`. `None` if they do not make whole rows.
    pub fn from_cells(width: usize, cells: Vec<T>) -> Option<Self> {
        let height = cells.len().checked_div(width)?;
        (height * width == cells.len()).then_some(Self { height, width, cells })
    }

    /// A grid of the same shape, with each value passed through `change`.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(change).collect();
        Grid { height: self.height, width: self.width, cells }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Whether `point` lies inside the grid.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        point.row < self.height && point.col < self.width
    }

    /// The value at `point`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.contains(point).then(|| &self[point])
    }

    /// Every value, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, top first.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1))
    }

    /// Every point, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Point::new(row, col)))
    }

    #[inline]
    #[track_caller]
    fn index_of(&self, point: Point) -> usize {
        // Left unchecked, a column past the edge would land in the next row.
        if !self.contains(point) {
            outside(point, self.height, self.width);
        }
        point.row * self.width + point.col
    }
}

#[cold]
#[track_caller]
fn outside(point: Point, height: usize, width: usize) -> ! {
    panic!("{point} is outside a grid of {height} rows and {width} columns")
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.index_of(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let index = self.index_of(point);
        &mut self.cells[index]
    }
}

/// A row to a line, so that `dbg!` shows the grid in its own shape.
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut list = f.debug_list();
        self.rows().for_each(|row| _ = list.entry(&format_args!("{row:?}")));
        list.finish()
    }
}
