//! # Fill the table of jumps
//!
//! *Twenty-five minutes.* The chapter's table is filled by scanning. Fill one for jumps to the right,
//! for every cell at once, with no scan at all.
//!
//! A scan to the right stops at the first cell after its own whose neighbour above or below is open,
//! while the cell to the left of that neighbour is a wall. For each open cell, give the number of moves
//! that a scan from there makes to its stop. Give 0 if it meets a wall or the edge first, and 0 for a
//! wall. Pay no attention to the start and the goal. The maze has from 1 to 140,000 cells, in any shape,
//! so there is no time to scan from every cell.
//!
//! ```text
//! .#....      0 0 0 0 0 0
//! ......      2 1 3 2 1 0
//! ...##.      0 0 0 0 0 0
//! ```
//!
//! Check it with `cargo learn check jump_table`.
//! Stuck? Try `cargo learn hint jump_table`.

use mazebook::{Grid, Maze};

fn jump_table(maze: &Maze) -> Grid<usize> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| jump_table(&case.maze()).cells().to_vec());
