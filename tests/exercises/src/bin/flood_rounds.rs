//! # Round by round
//!
//! *An hour.* Write the chapter's search, with the whole maze as one tile.
//!
//! A `Cells` is a set of cells, with a bit for each. It has `|`, `&`, `^`, `!`, `==`, `is_empty()` and
//! `Cells::NONE`, and `cells.shift(way)` moves every cell one step, with nothing coming round the edge.
//! `{:?}` prints a set, but you cannot take a cell out of one. `start` and `goal` hold one cell each. For
//! each `way` of `Direction::STRAIGHT`, `downhill[way as usize]` holds the cells from which that move
//! leads towards the goal.
//!
//! A cell's round is the fewest moves away from the goal with which it can be reached from the start,
//! through `open` cells. Return a set for each round, from round 0 to the goal's, with all the cells of
//! that round. Return `None` if there is no path. Shifts are counted: across the largest empty room you
//! may make 3,000, which is too few to go cell by cell.
//!
//! A maze has from 1 to 64 rows and from 1 to 64 columns. Either end may be a wall, and the start may be
//! the goal.
//!
//! ```text
//! S.#G      0 0 # 1      two rounds, since the way round the wall
//! ....      1 1 1 1      makes one move away from the goal
//! ```
//!
//! Check it with `cargo learn check flood_rounds`.
//! Stuck? Try `cargo learn hint flood_rounds`.

use harness::Cells;
use mazebook::Direction;

fn rounds(open: Cells, start: Cells, goal: Cells, downhill: [Cells; 4]) -> Option<Vec<Cells>> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::cells::in_rounds(case, rounds));
