//! Chapter 11: a build order, which is the order in which chapter 2 backtracks.
//!
//! ```text
//! for each vertex that is still new:
//!     put it on the path                            [start]
//!     while the path is not empty:
//!         try the last vertex's next neighbour
//!         new: advance to it                        [advance]
//!         done: pass over it                        [skip]
//!         on the path: that is a cycle              [found]
//!         none left: backtrack; it is done,         [backtrack]
//!             and comes next in the order           [backtrack]
//! every vertex is in the order                      [end]
//! ```

use super::Walk;
use crate::Watch;

/// Orders the vertices so that each comes after all that it `needs`.
///
/// # Errors
///
/// If no order will do: a cycle, in which each vertex needs the next, and the last the first.
///
/// ```
/// use mazebook::chapters::graphs::order::build_order;
///
/// assert_eq!(build_order(&[vec![2], vec![], vec![1]], ()), Ok(vec![1, 2, 0]));
/// assert_eq!(build_order(&[vec![2], vec![2], vec![1]], ()), Err(vec![2, 1]));
/// ```
pub fn build_order(needs: &[Vec<usize>], watch: impl Watch) -> Result<Vec<usize>, Vec<usize>> {
    let mut walk = Walk::new(|vertex: usize| needs[vertex].clone(), watch);
    let (mut marks, mut order) = (vec![Mark::New; needs.len()], Vec::new());
    for first in 0..needs.len() {
        if marks[first] == Mark::New {
            walk.advance(first);
        }
        while let Some(here) = walk.last() {
            marks[here] = Mark::OnPath;
            match walk.try_next().map(|next| (next, marks[next])) {
                Some((next, Mark::New)) => walk.advance(next),
                Some((next, Mark::Done)) => walk.skip(next),
                Some((next, Mark::OnPath)) => return Err(tail(walk.found(next), next)),
                None => {
                    walk.backtrack();
                    marks[here] = Mark::Done;
                    order.push(here);
                }
            }
        }
    }
    Ok(order)
}

/// Deng's `AVAILABLE`, `ROUTE` and `BACKTRACKED`.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    New,
    OnPath,
    Done,
}

/// The part of `path` that begins at `first`.
fn tail(path: Vec<usize>, first: usize) -> Vec<usize> {
    path.into_iter().skip_while(|&vertex| vertex != first).collect()
}
