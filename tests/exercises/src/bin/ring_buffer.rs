//! # A queue in a ring
//!
//! *Half an hour.* If you only want to know whether there is a path, a slot can be used again once its
//! cell has left the queue. Song asks how small the queue can then be.
//!
//! Run BFS with `ring` as its queue and `marked`, all `false` at first, as its marks. Allocate nothing
//! else. Try right, down, left, up. Return `Some(true)` when you take the goal from the queue, and
//! `Some(false)` if the queue runs out or the start is a wall. Return `None` if a cell must join the
//! queue while every slot holds a waiting cell. The ring has at least one slot.
//!
//! A maze has from 1 to 70,000 cells, in any shape, so a path can be too long for recursion. Either end
//! may be a wall, and the start may be the goal.
//!
//! ```text
//! S.      with 2 slots: Some(true)
//! .G      with 1 slot:  None
//! ```
//!
//! Check it with `cargo learn check ring_buffer`.
//! Stuck? Try `cargo learn hint ring_buffer`.

use mazebook::{Grid, Maze, Point};

fn can_reach(maze: &Maze, marked: &mut Grid<bool>, ring: &mut [Point]) -> Option<bool> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::with_ring(case, can_reach));
