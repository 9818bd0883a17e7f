//! # Search from both ends
//!
//! *Hard.* Two small circles cover less ground than one of twice the radius.
//!
//! Return the fewest moves between the start and the goal, or `None`. You see the maze only through a
//! `Scout`: `scout.ends()` gives both ends, or `None` if one is a wall; `scout.look(cell)` gives the
//! open neighbours of a cell; `scout.grid_of(value)` makes a table. Looks are counted. In a few empty
//! rooms, where the ends lie far from the edges and from each other, you may use three quarters of the
//! looks that BFS from the start would need. In one of them the goal is walled in.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so a path can be too long for recursion. The start
//! may be the goal.
//!
//! ```text
//! S...G      Some(4): the two searches meet in the middle
//! ```
//!
//! Check it with `cargo learn check both_ends`.
//! Stuck? Try `cargo learn hint both_ends`.

use harness::Scout;

fn distance(scout: &mut Scout) -> Option<usize> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, watch| distance(&mut Scout::new(case, watch)));
