//! The maze cut into tiles, and what a search has learned about each.

use super::bits::{self, SIDE};
use super::{Seeds, slope::Slope};
use crate::{Direction, Maze, Path, Point, Step, Watch};

/// Each array has an entry for every tile, in reading order. Tiles of solid wall stand above and
/// below the maze and at the end of each row, so no move needs to look for the edge.
#[derive(Debug)]
pub struct Tiles {
    height: usize,
    width: usize,
    /// The tiles in a row, the solid one included.
    stride: usize,
    open: Vec<u64>,
    /// The open cells that are not flooded.
    available: Vec<u64>,
    /// The cells that were flooded in an odd round.
    odd: Vec<u64>,
    /// The tiles from which to look for what the last search flooded.
    wet: Vec<usize>,
    /// The first round that may flood a tile that is not tilted.
    reach: usize,
    /// Which of the `slopes` a tilted tile has.
    bearing: Vec<u8>,
    /// For a tile above, level with or below the goal, and left of, level with or right of it.
    slopes: [Slope; 9],
}

impl Tiles {
    pub fn new(maze: &Maze) -> Self {
        let (height, width) = (maze.height(), maze.width());
        let stride = width.div_ceil(SIDE) + 1;
        let count = (height.div_ceil(SIDE) + 2) * stride;
        let mut open = vec![0; count];
        for (row, cells) in maze.open().rows().enumerate() {
            let tiles = &mut open[(row / SIDE + 1) * stride..];
            for (tile, cells) in tiles.iter_mut().zip(bits::pack(cells)) {
                *tile |= cells << (row % SIDE * SIDE);
            }
        }
        let (available, odd, bearing) = (open.clone(), vec![0; count], vec![0; count]);
        let (wet, reach, slopes) = Default::default();
        Self { height, width, stride, open, available, odd, wet, reach, bearing, slopes }
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.available.len()
    }

    /// Whether `seeds` has an entry for each tile, like the arrays that a flood uses here.
    #[inline]
    pub fn fit(&self, seeds: &Seeds) -> bool {
        let count = self.count();
        seeds.is_for(count) && self.odd.len() == count && self.bearing.len() == count
    }

    /// The tile that holds `cell`.
    #[inline]
    pub fn holding(&self, cell: Point) -> usize {
        (cell.row / SIDE + 1) * self.stride + cell.col / SIDE
    }

    /// The top left cell of `tile`.
    #[inline]
    fn corner(&self, tile: usize) -> Point {
        // A division that cannot panic is left out altogether when nobody is watching.
        let stride = self.stride.max(1);
        Point::new((tile / stride - 1) * SIDE, tile % stride * SIDE)
    }

    #[inline]
    pub fn next_to(&self, tile: usize, way: Direction) -> usize {
        let (down, right) = way.offset();
        tile.wrapping_add_signed(down * self.stride as isize + right)
    }

    pub fn is_open(&self, cell: Point) -> bool {
        let is_inside = cell.row < self.height && cell.col < self.width;
        is_inside && self.open[self.holding(cell)] & bits::bit(cell) != 0
    }

    #[inline]
    pub fn available(&self, tile: usize) -> u64 {
        self.available[tile]
    }

    #[inline]
    pub fn slope(&self, tile: usize) -> &Slope {
        &self.slopes[usize::from(self.bearing[tile])]
    }

    /// Forgets the last search, and takes other ends. Each flooded tile touches another, so that
    /// all are found from the last start.
    pub fn reset(&mut self, start: Point, goal: Point) {
        while let Some(tile) = self.wet.pop() {
            (self.available[tile], self.odd[tile]) = (self.open[tile], 0);
            for next in Direction::STRAIGHT.map(|way| self.next_to(tile, way)) {
                if self.available[next] != self.open[next] {
                    self.available[next] = self.open[next];
                    self.wet.push(next);
                }
            }
        }
        self.wet.push(self.holding(start));
        self.reach = 0;

        let offsets = |at: usize| [SIDE as isize, (at % SIDE) as isize, -1];
        let (down, right) = (offsets(goal.row), offsets(goal.col));
        self.slopes = std::array::from_fn(|index| Slope::new(down[index / 3], right[index % 3]));
    }

    /// Tilts towards the `goal` every tile that this `round` can flood. Each round strays at most
    /// one cell further from those between the ends, so a short query touches little of the maze.
    #[inline]
    pub fn tilt(&mut self, start: Point, goal: Point, round: usize) {
        if round < self.reach {
            return;
        }
        self.reach = 4 * round + 2 * SIDE;
        let span = |a: usize, b: usize, size: usize| {
            let last = (a.max(b) + self.reach).min(size - 1);
            a.min(b).saturating_sub(self.reach) / SIDE..last / SIDE + 1
        };
        let (rows, cols) =
            (span(start.row, goal.row, self.height), span(start.col, goal.col, self.width));
        let (goal_row, goal_col) = (goal.row / SIDE, goal.col / SIDE);
        for row in rows {
            let bearings = &mut self.bearing[(row + 1) * self.stride..];
            let first = 3 * (u8::from(row >= goal_row) + u8::from(row > goal_row));
            bearings[cols.start..goal_col].fill(first);
            bearings[goal_col] = first + 1;
            bearings[goal_col + 1..cols.end].fill(first + 2);
        }
    }

    /// Floods `tile` from its `seeds`, and returns the cells that the flood covers.
    #[inline]
    #[track_caller]
    pub fn flood(&mut self, tile: usize, seeds: u64, round: usize, mut watch: impl Watch) -> u64 {
        let (slope, available) = (self.slope(tile), self.available[tile]);
        let (mut front, mut dry) = (seeds & available, available);
        loop {
            // Another flood may have covered the seeds since they were sown.
            if front != 0 {
                watch.see(Step::Flood { corner: self.corner(tile), cells: front });
            }
            dry ^= front;
            front = slope.spread(front) & dry;
            if front == 0 {
                break;
            }
        }
        let (cells, all_if_odd) = (available ^ dry, (round as u64 % 2).wrapping_neg());
        self.available[tile] = dry;
        self.odd[tile] |= cells & all_if_odd;
        cells
    }

    /// The path from `start` to `goal`, which was flooded in this `round`.
    #[track_caller]
    pub fn retrace(&self, start: Point, goal: Point, round: usize, mut watch: impl Watch) -> Path {
        let distance = start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col);
        let (mut path, mut entry) = (Vec::with_capacity(distance + 2 * round + 1), Some(goal));
        while let Some(cell) = entry {
            entry = self.walk_back(cell, &mut path);
        }
        for pair in path.windows(2) {
            watch.see(Step::Retrace { cell: pair[0], from: pair[1] });
        }
        watch.see(Step::Found { cell: goal });
        path.reverse();
        path
    }

    /// Adds `cell` and its predecessors in the same tile to `path`. Returns the next one, if any.
    #[inline]
    fn walk_back(&self, mut cell: Point, path: &mut Path) -> Option<Point> {
        let tile = self.holding(cell);
        let corner = Point::new(cell.row / SIDE * SIDE, cell.col / SIDE * SIDE);
        let signs = Direction::STRAIGHT.map(|way| (way, self.reached_from(tile, way)));
        let mut choices = bits::bit(cell);
        while choices != 0 {
            let here = bits::first(choices);
            cell = bits::place(choices, corner);
            path.push(cell);
            choices = signs.iter().fold(0, |all, &(way, has)| all | bits::shift(here & has, way));
        }
        let (way, _) = signs.into_iter().find(|(_, has)| has & bits::bit(cell) != 0)?;
        Some(cell.step(way))
    }

    /// The cells of `tile` whose neighbour this `way` is one move nearer the start.
    #[inline]
    fn reached_from(&self, tile: usize, way: Direction) -> u64 {
        let (next, back) = (self.next_to(tile, way), way.opposite());
        let of_neighbor = |here, there| bits::shift(here, back) | bits::spill(there, back);
        let flooded = |tile: usize| self.open[tile] ^ self.available[tile];
        let changed_round = self.odd[tile] ^ of_neighbor(self.odd[tile], self.odd[next]);
        let came_uphill = self.slope(tile).downhill(way);
        of_neighbor(flooded(tile), flooded(next)) & !(changed_round ^ came_uphill)
    }
}
