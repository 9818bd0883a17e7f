//! # One long row
//!
//! *Twenty minutes.* Fast programs keep a grid in one array, row after row, so that the cell at
//! `(row, col)` is `cells[row * width + col]`.
//!
//! Each byte is `b'#'` or `b'.'`, and `start` and `goal` are indexes. Say whether moves right, down,
//! left and up lead from the start to the goal. If either is a wall, they do not. There is no wall
//! round the grid, and it has from 1 to 20,000 cells, in any shape, so a path can be too long for
//! recursion.
//!
//! ```text
//! #.S      cells = "#...##", width = 3, start = 2, goal = 3
//! G##      false
//! ```
//!
//! Check it with `cargo learn check flat_index`.
//! Stuck? Try `cargo learn hint flat_index`.

fn can_reach(cells: &[u8], width: usize, [start, goal]: [usize; 2]) -> bool {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| can_reach(case.cells.cells(), case.width(), case.flat_ends()));
