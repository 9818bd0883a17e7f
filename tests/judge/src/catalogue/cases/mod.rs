//! The cases that exercises are run on.
//!
//! A learner's are always the same, so that no verdict is a matter of luck. A teacher's seed adds a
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
    /// How many of those there are, besides a dozen that every task has.
    count: usize,
    /// Turns a plain maze into a case of this task.
    pub adapt: fn(Case) -> Case,
}

impl Cases {
    /// Whether `case` is within the task.
    pub fn admit(&self, case: &Case) -> bool {
        case.area() <= self.max_cells && (self.allows)(case)
    }

    /// Those of every seed: the small ones, designed before random, and then the others.
    pub fn fixed(&self) -> Vec<Case> {
        let mut random =
            Vec::from_iter(self.made(u64::MAX, self.count).chain(self.made(0, SEEDED)));
        random.sort_by_key(Case::area);
        let mut cases = self.adapted((self.designed)(self.max_cells).into_iter().chain(random));
        cases.sort_by_key(|case| case.area().max(SMALL_CELLS));
        cases
    }

    /// Those that `seed` adds.
    pub fn added_by(&self, seed: u64) -> Vec<Case> {
        self.adapted(self.made(seed, SEEDED))
    }

    fn made(&self, seed: u64, count: usize) -> impl Iterator<Item = Case> {
        let mut rng = Rng::with_seed(seed);
        iter::repeat_with(move || (self.random)(&mut rng)).take(count)
    }

    fn adapted(&self, cases: impl Iterator<Item = Case>) -> Vec<Case> {
        cases.map(self.adapt).filter(|case| self.admit(case)).collect()
    }
}

/// The walls and ends of `maze`.
pub fn flat(maze: &Maze) -> Case {
    let cells = maze.open().map(|&open| if open { b'.' } else { b'#' });
    Case { cells, start: maze.start(), goal: maze.goal(), ..Case::room(1, 1) }
}
