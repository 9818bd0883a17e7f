//! Chapter 10: making it fast, which is chapter 7 with no heap and 64 cells at a time.
//!
//! ```text
//! seed the start for this round                     [start]
//! while this round has seeds:
//!     for each tile that has some, newest first:
//!         flood it from them, towards the goal      [flood]
//!         if the flood covers the goal:
//!             work out each predecessor             [retrace]
//!             return the path                       [found]
//!         seed each available cell beside the flood
//!             for this round, if nearer the goal
//!             for the next round, if further
//!     begin the next round
//! there is no path                                  [end]
//! ```
//!
//! With Manhattan distance, a move towards the goal leaves A\*'s priority as it is, and a move
//! away adds 2. So only two priorities ever wait: this round's and the next. Cells of equal
//! priority may go in any order, and so may go together.

pub(super) mod bits;
mod seeds;
mod slope;
mod tiles;

use std::mem;

use crate::{Direction, Maze, Path, Point, Step, Watch};
use seeds::Seeds;
use tiles::Tiles;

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

/// A maze cut into tiles, with the memory for any number of searches through it.
///
/// ```
/// use mazebook::{Point, chapters::fast::Searcher};
///
/// let mut searcher = Searcher::new(&"S#G\n...".parse()?);
/// let mut cells_to = |goal| searcher.find(Point::new(0, 0), goal, ()).map(|path| path.len());
/// assert_eq!(cells_to(Point::new(0, 2)), Some(5));
/// assert_eq!(cells_to(Point::new(0, 1)), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Searcher {
    tiles: Tiles,
    /// The seeds of this round.
    now: Seeds,
    /// The seeds of the next round.
    later: Seeds,
}

impl Searcher {
    /// Copies the walls of `maze`. It searches nothing yet.
    pub fn new(maze: &Maze) -> Self {
        let tiles = Tiles::new(maze);
        Self { now: Seeds::new(tiles.count()), later: Seeds::new(tiles.count()), tiles }
    }

    /// Finds a path with the fewest moves. An end in a wall or outside the maze has none.
    pub fn find(&mut self, start: Point, goal: Point, mut watch: impl Watch) -> Option<Path> {
        self.start(start, goal, &mut watch)?;
        let mut round = 0;
        while !self.now.is_empty() {
            self.tiles.tilt(start, goal, round);
            if self.flood_round(round, goal, &mut watch) {
                return Some(self.tiles.retrace(start, goal, round, watch));
            }
            mem::swap(&mut self.now, &mut self.later);
            round += 1;
        }
        None
    }

    /// Forgets the last search and seeds the start, or returns `None` if either end is not open.
    #[track_caller]
    fn start(&mut self, cell: Point, goal: Point, mut watch: impl Watch) -> Option<()> {
        if !self.tiles.is_open(cell) || !self.tiles.is_open(goal) {
            return None;
        }
        self.tiles.reset(cell, goal);
        self.now.clear();
        self.later.clear();
        self.now.add(self.tiles.holding(cell), bits::bit(cell));
        watch.see(Step::Start { cell });
        Some(())
    }

    /// Floods until this round is out of seeds or the goal is covered, and says if it is.
    #[track_caller]
    #[inline(never)] // On its own, the hot loop has the registers to itself.
    fn flood_round(&mut self, round: usize, goal: Point, mut watch: impl Watch) -> bool {
        // Told that the arrays are of one length, the compiler checks each index only once.
        assert!(self.tiles.fit(&self.now) && self.tiles.fit(&self.later));
        let goal_tile = self.tiles.holding(goal);
        while let Some((tile, seeds)) = self.now.pop() {
            let cells = self.tiles.flood(tile, seeds, round, &mut watch);
            if tile == goal_tile && cells & bits::bit(goal) != 0 {
                return true;
            }
            self.seed_beside(tile, cells);
        }
        false
    }

    /// Seeds the available cells beside the `cells` that were just flooded in `tile`.
    #[inline(always)]
    fn seed_beside(&mut self, tile: usize, cells: u64) {
        let Self { tiles, now, later } = self;
        let slope = tiles.slope(tile);
        // In this tile, whatever lay downhill is flooded already.
        later.add(tile, bits::beside(cells) & tiles.available(tile));
        for way in Direction::STRAIGHT {
            let next = tiles.next_to(tile, way);
            let seeds = bits::spill(cells, way) & tiles.available(next);
            if seeds != 0 {
                if slope.runs_out(way) { now.add(next, seeds) } else { later.add(next, seeds) }
            }
        }
    }
}
