//! Chapter 4: random probing, which is chapter 2 with a shuffled order in every cell.
//!
//! ```text
//! put the start on the path                         [start]
//! while the path is not empty:
//!     if its last cell is the goal: return it       [found]
//!     if the cell is new: shuffle its directions    [shuffle]
//!     turn it to the next available one of them
//!     if there is none:
//!         mark the cell backtracked and pop it      [backtrack]
//!     else:
//!         step into the neighbour and push it       [advance shuffle]
//! there is no path                                  [end]
//! ```

use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::labyrinth::{Eswn, Laby, labyrinth};
use crate::{Maze, Path, Watch};

const COMPASS: [Eswn; 4] = [Eswn::East, Eswn::South, Eswn::West, Eswn::North];

/// Finds a path by probing in random order. The same seed gives the same path.
///
/// ```
/// use mazebook::{chapters::random, maze::samples};
///
/// let maze = samples::deng();
/// assert_eq!(random::search(&maze, 1, ()), random::search(&maze, 1, ()));
/// assert_ne!(random::search(&maze, 1, ()), random::search(&maze, 2, ()));
/// ```
pub fn search(maze: &Maze, seed: u64, watch: impl Watch) -> Option<Path> {
    let mut rng = seeded(seed);
    let mut orders = maze.grid_of(COMPASS);
    labyrinth(&mut Laby::new(maze, watch), |cell, outgoing| {
        if outgoing == Eswn::Unknown {
            shuffle(&mut orders[cell], &mut rng);
        }
        next_in(orders[cell], outgoing)
    })
}

/// Like [`next_eswn`](super::labyrinth::next_eswn), for a cell with an `order` of its own.
fn next_in(order: [Eswn; 4], outgoing: Eswn) -> Eswn {
    let tried = order.iter().position(|&eswn| eswn == outgoing).map_or(0, |index| index + 1);
    order.get(tried).copied().unwrap_or(Eswn::NoWay)
}

/// The Fisher–Yates shuffle: every order of `items` is equally likely.
///
/// `rand` has one too. This one is here to be read.
pub fn shuffle<T>(items: &mut [T], rng: &mut impl Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, rng.random_range(0..=last));
    }
}

/// A source of random numbers that gives the same ones for the same seed on every machine.
pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}
