//! An estimate that knows about walls, from the true distances to a few landmarks.
//!
//! If one cell is 90 from a landmark and another is 20 from it, the two are at least 70 apart:
//! a shorter way between them would be a short cut to the landmark.

use super::corners::{Corner, Corners};
use super::explorer::Explorer;
use super::lanes::StopAt;
use super::table::Table;
use crate::chapters::astar::octile;
use crate::{Cost, Maze, Point};

/// The most landmarks that a maze gets. A corner's distances then fill one line of the cache.
pub const MOST: usize = 8;

/// The distance to a landmark that cannot be reached or is not placed yet. It is more than any
/// true one, and small enough to add to.
const FAR: u64 = 1 << 60;

/// From one cell to each landmark, in the units of [`Cost`].
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
pub struct Distances([u64; MOST]);

impl Distances {
    /// The least that a path can cost from the cell with these distances to one with the `other`.
    #[inline]
    pub fn gap(&self, other: &Self) -> Cost {
        let gaps = self.0.iter().zip(&other.0).map(|(own, other)| own.abs_diff(*other));
        Cost::from_units(gaps.fold(0, u64::max))
    }

    fn nearest(&self) -> u64 {
        self.0.into_iter().fold(FAR, u64::min)
    }
}

/// The landmarks of one maze.
#[derive(Debug)]
pub struct Landmarks<'a> {
    /// A search by jump points passes some corners by, and so learns too high a cost for them.
    /// These jumps stop at every corner.
    table: Table<'a>,
    /// For each corner.
    distances: Vec<Distances>,
    count: usize,
}

impl<'a> Landmarks<'a> {
    /// None yet.
    pub fn new(maze: &'a Maze, corners: &Corners, most_jumps: u32) -> Self {
        let table = Table::new(maze, corners, StopAt::Corners, most_jumps);
        Self { table, distances: vec![Distances([FAR; MOST]); corners.count()], count: 0 }
    }

    /// Places a landmark as far as can be from the others, or at the corner `near` if none can be
    /// reached from there. Dijkstra's algorithm then finds its distance from every corner.
    pub fn add(&mut self, near: Corner, corners: &Corners, explorer: &mut Explorer) {
        let nearest = |corner: Corner| self.of_corner(corner).nearest();
        let in_reach = (0..corners.count() as Corner).filter(|&corner| nearest(corner) < FAR);
        let farthest = in_reach.max_by_key(|&corner| nearest(corner));
        let landmark = farthest.filter(|_| nearest(near) < FAR).unwrap_or(near);

        let start = corners.cell(landmark);
        explorer.search(corners, &mut self.table, start, |_| Cost::ZERO, |_, _| false);
        for &corner in explorer.reached() {
            self.distances[corner as usize].0[self.count] = explorer.cost(corner).units();
        }
        self.distances[landmark as usize].0[self.count] = 0;
        self.count += 1;
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn of_corner(&self, corner: Corner) -> &Distances {
        &self.distances[corner as usize]
    }

    /// A shortest way from any other `cell` to a landmark begins with a jump to some corner.
    pub fn of_cell(&mut self, cell: Point, corners: &Corners) -> Distances {
        if corners.contains(cell) {
            return *self.of_corner(corners.at(cell));
        }
        let mut least = [FAR; MOST];
        for jump in self.table.all_round(cell, corners) {
            let cost = octile(cell, corners.cell(jump.to)).units();
            for (least, onward) in least.iter_mut().zip(self.distances[jump.to as usize].0) {
                *least = (cost + onward).min(*least);
            }
        }
        Distances(least)
    }
}
