//! # The queue remembers
//!
//! *Half an hour.* Song's queue is an array with a `head` index, and nothing in it is ever overwritten.
//! So an entry can name its predecessor by an index into the same array. He asks why a stack cannot do
//! that, and how many slots the array needs.
//!
//! Run BFS that way, trying right, down, left, up, until the goal is taken from the queue or the queue
//! runs out. Return the whole array: each cell, with the index of its predecessor's entry, or `None`
//! for the start. If the start is a wall, the array is empty. Its length answers the second question;
//! the last hint answers the first.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so a path can be too long for recursion. Either end
//! may be a wall, and the start may be the goal.
//!
//! ```text
//! S.      [((0, 0), None), ((0, 1), Some(0)), ((1, 0), Some(0)), ((1, 1), Some(1))]
//! .G
//! ```
//!
//! Check it with `cargo learn check index_queue`.
//! Stuck? Try `cargo learn hint index_queue`.

use mazebook::{Maze, Point};

fn filled_queue(maze: &Maze) -> Vec<(Point, Option<usize>)> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| filled_queue(&case.maze()));
