//! Chapter 9, by Prim's method: grow one cave, from any point of its edge.
//!
//! ```text
//! list the first room                               [start]
//! while the list is not empty:
//!     take any room from it, and dig it out,        [examine]
//!         with the door to any dug neighbour        [examine]
//!     for each solid neighbour not yet listed:
//!         list it                                   [visit]
//! every room is dug                                 [end]
//! ```

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::mine::{FIRST_ROOM, Mine, door_between};
use crate::maze::MazeError;
use crate::{Maze, Watch};

/// A perfect maze whose passages fan out from the first room.
///
/// ```
/// use mazebook::chapters::{count, making::prim, random::seeded};
///
/// let maze = prim::generate(9, 15, &mut seeded(1), ())?;
/// assert_eq!(count::shortest_paths(&maze).count(), 1);
/// # Ok::<(), mazebook::maze::MazeError>(())
/// ```
pub fn generate(
    height: usize,
    width: usize,
    rng: &mut impl Rng,
    watch: impl Watch,
) -> Result<Maze, MazeError> {
    let mut mine = Mine::new(height, width, watch)?;
    let mut list = vec![mine.list(FIRST_ROOM, None)];
    while !list.is_empty() {
        let here = list.swap_remove(rng.random_range(0..list.len()));
        mine.dig_out(here);
        if let Some(dug) = mine.neighbors(here).filter(|&room| !mine.is_solid(room)).choose(rng) {
            mine.dig_out(door_between(here, dug));
        }
        for next in mine.neighbors(here) {
            if !mine.is_marked(next) {
                list.push(mine.list(next, Some(here)));
            }
        }
    }
    mine.into_maze()
}
