//! Chapter 10: making it fast, which is chapter 7 with no heap and 64 cells at a time.
//!
//! ```text
//! seed the start, for this round                    [start]
//! while a tile has seeds for this round:
//!     flood the tile from them, towards the goal    [flood]
//!     if the flood covers the goal:
//!         walk back, a cell at a time               [retrace]
//!         return the path                           [found]
//!     seed each available cell beside the flood:
//!         nearer the goal, for this round
//!         further from it, for the next
//!     if this round is out of seeds: begin the next
//! there is no path                                  [end]
//! ```

mod tile;

use crate::chapters::astar::manhattan;
use crate::{Direction, Maze, Path, Point, Step, Watch};
use tile::{SIDE, Slope};

/// Finds a path with the fewest moves.
///
/// ```
/// use mazebook::{chapters::fast, maze::samples};
///
/// let path = fast::search(&samples::deng(), ());
/// assert_eq!(path.map(|path| path.len()), Some(11));
/// ```
pub fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    Searcher::new(maze).find(maze.start(), maze.goal(), watch)
}

#[derive(Clone, Copy, Default)]
struct Tile {
    open: u64,
    available: u64,
    odd: u64,
    seeds: [u64; 2],
}

/// A maze cut into tiles, ready for any number of searches.
pub struct Searcher {
    size: Point,
    stride: usize,
    tiles: Vec<Tile>,
    lists: [Vec<usize>; 2],
}

impl Searcher {
    /// Cuts `maze` into tiles.
    pub fn new(maze: &Maze) -> Self {
        let stride = maze.width().div_ceil(SIDE) + 1;
        let tiles = vec![Tile::default(); (maze.height().div_ceil(SIDE) + 2) * stride];
        let size = Point::new(maze.height(), maze.width());
        let mut this = Self { size, stride, tiles, lists: Default::default() };
        for (row, cells) in maze.open().rows().enumerate() {
            let first = this.index(Point::new(row, 0));
            for (tile, cells) in this.tiles[first..].iter_mut().zip(cells.chunks(SIDE)) {
                tile.open |= tile::pack(cells) << (row % SIDE * SIDE);
            }
        }
        this
    }

    /// Finds a path with the fewest moves from `start` to `goal`.
    pub fn find(&mut self, start: Point, goal: Point, mut watch: impl Watch) -> Option<Path> {
        self.tiles
            .iter_mut()
            .for_each(|t| *t = Tile { open: t.open, available: t.open, ..Tile::default() });
        self.lists.iter_mut().for_each(Vec::clear);
        if !self.is_open(start) || !self.is_open(goal) {
            return None;
        }
        let mut round = 0;
        self.seed(self.index(start), tile::bit(start), round);
        watch.see(Step::Start { cell: start });
        while let Some(here) = self.lists[round % 2].pop() {
            let corner = Point::new((here / self.stride - 1) * SIDE, here % self.stride * SIDE);
            let slope = Slope::new(corner, goal);
            let tile = &mut self.tiles[here];
            let cells = slope.flood(std::mem::take(&mut tile.seeds[round % 2]), tile.available);
            tile.available &= !cells;
            tile.odd |= cells * (round % 2) as u64;
            if cells != 0 {
                watch.see(Step::Flood { corner, cells });
            }
            if here == self.index(goal) && cells & tile::bit(goal) != 0 {
                return Some(self.retrace(start, goal, watch));
            }
            self.seed(here, tile::beside(cells), round + 1);
            let around = [here + 1, here + self.stride, here - 1, here - self.stride];
            for (way, next) in Direction::STRAIGHT.into_iter().zip(around) {
                self.seed(next, tile::across(cells, way), round + usize::from(!slope.leaves(way)));
            }
            round += usize::from(self.lists[round % 2].is_empty());
        }
        None
    }

    fn index(&self, cell: Point) -> usize {
        (cell.row / SIDE + 1) * self.stride + cell.col / SIDE
    }

    fn is_open(&self, cell: Point) -> bool {
        let is_inside = cell.row < self.size.row && cell.col < self.size.col;
        is_inside && self.tiles[self.index(cell)].open & tile::bit(cell) != 0
    }

    fn seed(&mut self, index: usize, cells: u64, round: usize) {
        let tile = &mut self.tiles[index];
        let cells = cells & tile.available;
        if cells != 0 && tile.seeds[round % 2] == 0 {
            self.lists[round % 2].push(index);
        }
        tile.seeds[round % 2] |= cells;
    }

    fn parity(&self, cell: Point) -> Option<bool> {
        let tile = self.is_open(cell).then(|| &self.tiles[self.index(cell)])?;
        (tile.available & tile::bit(cell) == 0).then_some(tile.odd & tile::bit(cell) != 0)
    }

    #[track_caller]
    fn retrace(&self, start: Point, goal: Point, mut watch: impl Watch) -> Path {
        let (mut path, mut cell) = (vec![goal], goal);
        while cell != start {
            let odd = self.parity(cell) == Some(true);
            let leads_here = |&from: &Point| {
                self.parity(from)
                    .is_some_and(|it| it == odd ^ (manhattan(from, goal) < manhattan(cell, goal)))
            };
            let mut around = Direction::STRAIGHT.into_iter().map(|way| cell.step(way));
            let from = around.find(leads_here).expect("a flooded cell has a predecessor");
            watch.see(Step::Retrace { cell, from });
            path.push(from);
            cell = from;
        }
        watch.see(Step::Found { cell: goal });
        path.reverse();
        path
    }
}
