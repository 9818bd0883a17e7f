//! Chapter 12: iterative deepening, which is chapter 2 with a limit in place of marks.
//!
//! ```text
//! the limit is the start's estimate
//! repeat:
//!     put the start on the path                     [start]
//!     while the path is not empty:
//!         does it end at the goal? then stop        [found]
//!         try the last board's next slide
//!         it undoes the slide before: ignore it
//!         moves + estimate within limit: advance    [advance]
//!         over the limit: pass over it              [skip]
//!         none left: backtrack, and forget it       [backtrack]
//!     raise the limit to the lowest sum over it
//! ```

use super::Board;
use crate::Watch;
use crate::chapters::graphs::Walk;

/// Finds a shortest solution, and remembers only the path that it is on.
///
/// The `estimate` must never be too high. With one that is not zero, this is called IDA\*.
///
/// ```
/// use mazebook::chapters::states::{Board, deepening};
///
/// let boards = deepening::search("413726058".parse()?, Board::manhattan, ());
/// assert_eq!(boards.map(|boards| boards.len() - 1), Some(6));
/// assert_eq!(deepening::search("213456780".parse()?, Board::manhattan, ()), None);
/// # Ok::<(), mazebook::chapters::states::BoardError>(())
/// ```
pub fn search(start: Board, estimate: fn(Board) -> usize, watch: impl Watch) -> Option<Vec<Board>> {
    let mut walk = Walk::new(Board::neighbors, watch);
    // With no marks it cannot run out of boards, so it must know that there is a solution.
    let mut limit = start.is_solvable().then(|| estimate(start))?;
    loop {
        let mut next_limit = usize::MAX;
        walk.advance(start);
        while let Some(here) = walk.last() {
            if here == Board::GOAL {
                return Some(walk.found(here));
            }
            match walk.try_next().map(|next| (next, walk.depth() + estimate(next))) {
                Some((next, _)) if walk.came_from(next) => {}
                Some((next, sum)) if sum <= limit => walk.advance(next),
                Some((next, sum)) => {
                    walk.skip(next);
                    next_limit = next_limit.min(sum);
                }
                None => walk.backtrack(),
            }
        }
        limit = next_limit;
    }
}
