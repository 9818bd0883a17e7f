//! Chapter 9, by Wilson's method: add random walks with their loops rubbed out.
//!
//! ```text
//! dig out the first room
//! for each room that is still solid:
//!     begin a walk there                            [start]
//!     until the walk steps into a dug room:
//!         choose any neighbour of its last room
//!         if that is on the walk: erase the loop    [backtrack]
//!         else: step into it                        [advance]
//!     dig out the walk                              [examine]
//! every room is dug                                 [end]
//! ```

use rand::{Rng, seq::IteratorRandom};

use super::mine::{FIRST_ROOM, Mine};
use crate::maze::MazeError;
use crate::{Maze, Watch};

/// A perfect maze, with every one of that size equally likely.
///
/// A walk wanders, so on a long thin maze the time grows with the square of its length.
///
/// ```
/// use mazebook::chapters::{count, making::wilson, random::seeded};
///
/// let maze = wilson::generate(9, 15, &mut seeded(1), ())?;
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
    mine.begin_with([FIRST_ROOM]);
    for mut here in mine.rooms() {
        if !mine.is_solid(here) {
            continue;
        }
        let mut walk = vec![mine.walk(here, None)];
        while mine.is_solid(here) {
            let next = mine.neighbors(here).choose(rng).expect("there are two rooms or more");
            if mine.is_on_walk(next) {
                while let Some(cell) = walk.pop_if(|cell| *cell != next) {
                    mine.erase(cell);
                }
            } else {
                walk.extend(mine.walk_to(next, here));
            }
            here = next;
        }
        for cell in walk {
            mine.dig_out(cell);
        }
    }
    mine.into_maze()
}
