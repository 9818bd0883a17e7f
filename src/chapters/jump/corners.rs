//! A number for each cell at the corner of a wall, which is the only place where a path must turn.

use super::lanes::{Lane, StopAt};
use crate::{Grid, Maze, Point};

/// A corner's place in reading order. What is known of corners is kept in arrays, by this number.
pub type Corner = u32;

/// The corners of one maze.
#[derive(Debug)]
pub struct Corners {
    /// For each 64 cells of a row, which are corners, and how many corners come before them.
    blocks: Grid<(u64, Corner)>,
    /// The row and the column of each.
    cells: Vec<[u32; 2]>,
}

impl Corners {
    pub fn of(maze: &Maze) -> Self {
        let (height, width) = (maze.height(), maze.width());
        let lane = Lane::rightward(maze.open(), StopAt::Corners);
        let (mut blocks, mut cells) = (Grid::new(height, width.div_ceil(64), (0, 0)), Vec::new());
        for block in blocks.points() {
            let first = Point::new(block.row, 64 * block.col);
            let in_row = u64::MAX >> (first.col + 64).saturating_sub(width);
            let mut bits = lane.open_stops(first) & in_row;
            blocks[block] = (bits, cells.len() as Corner);
            while bits != 0 {
                cells.push([first.row as u32, first.col as u32 + bits.trailing_zeros()]);
                bits &= bits - 1;
            }
        }
        Self { blocks, cells }
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }

    pub fn contains(&self, cell: Point) -> bool {
        self.block(cell).0 >> (cell.col % 64) & 1 == 1
    }

    /// The number of the corner at `cell`.
    #[inline]
    pub fn at(&self, cell: Point) -> Corner {
        let (bits, before) = self.block(cell);
        before + (bits & !(u64::MAX << (cell.col % 64))).count_ones()
    }

    #[inline]
    pub fn cell(&self, corner: Corner) -> Point {
        let [row, col] = self.cells[corner as usize];
        Point::new(row as usize, col as usize)
    }

    #[inline]
    fn block(&self, cell: Point) -> (u64, Corner) {
        self.blocks[Point::new(cell.row, cell.col / 64)]
    }
}
