//! The cases that exercises are run on.
//!
//! Nearly all are the same on every seed, so that no verdict is a matter of luck. The seed adds a
//! few, so that remembered answers do not pass.

mod lines;
mod mazes;
mod others;
mod robots;
mod searches;
mod shapes;
mod testing;
mod trees;
mod weights;

use std::iter;

use fastrand::Rng;
use harness::Case;
use mazebook::Maze;

pub use lines::*;
pub use others::*;
pub use robots::*;
pub use searches::*;
pub use shapes::drawn;
pub use testing::*;
pub use trees::*;
pub use weights::*;

/// Any sensible program answers a case of this many cells in a moment.
pub const SMALL_CELLS: usize = 256;
/// How many cases the seed chooses.
const SEEDED: usize = 12;

/// Where an exercise's cases come from.
#[derive(Clone, Copy)]
pub struct Cases {
    /// The most cells that the task allows.
    pub max_cells: usize,
    /// Whether the task allows a case, apart from its number of cells.
    pub allows: fn(&Case) -> bool,
    /// The cases made on purpose, some of which go to `max_cells`.
    designed: fn(usize) -> Vec<Case>,
    /// Makes a small case at random.
    random: fn(&mut Rng) -> Case,
    /// How many of those there are, besides the seed's.
    count: usize,
    /// Turns a plain maze into a case of this task.
    pub adapt: fn(Case) -> Case,
}

impl Cases {
    /// Whether `case` is within the task.
    pub fn admit(&self, case: &Case) -> bool {
        case.area() <= self.max_cells && (self.allows)(case)
    }

    /// The small cases, designed before random, and then the others.
    pub fn all(&self, seed: u64) -> Vec<Case> {
        let made = |seed, count| {
            let mut rng = Rng::with_seed(seed);
            iter::repeat_with(move || (self.random)(&mut rng)).take(count)
        };
        let mut random = Vec::from_iter(made(u64::MAX, self.count).chain(made(seed, SEEDED)));
        random.sort_by_key(Case::area);
        let all = (self.designed)(self.max_cells).into_iter().chain(random).map(self.adapt);
        let mut cases = Vec::from_iter(all.filter(|case| self.admit(case)));
        cases.sort_by_key(|case| case.area().max(SMALL_CELLS));
        cases
    }
}

/// The walls and ends of `maze`.
pub fn flat(maze: &Maze) -> Case {
    let cells = maze.open().map(|&open| if open { b'.' } else { b'#' });
    Case { cells, start: maze.start(), goal: maze.goal(), ..Case::room(1, 1) }
}
