//! # Sixty-four cells at once
//!
//! *Half an hour.* A maze of 8 × 8 fits in a `u64`: the cell at `(row, col)` is bit `8 * row + col`,
//! where bit 0 is the lowest. `open` has a 1 for each open cell, and `start` has a single 1.
//!
//! Return the cells that can be reached from the start by moving right, down, left and up, or 0 if the
//! start is a wall. Any method passes, but you will learn most by moving every reached cell at once, with
//! shifts. When the judge shows a smaller maze, it is the top-left corner of a tile that is otherwise wall.
//!
//! ```text
//! S.#.      open = 0x020b, start = 0x0001
//! #.##      0x0203
//! ```
//!
//! Check it with `cargo learn check flood_tile`.
//! Stuck? Try `cargo learn hint flood_tile`.

fn flood(open: u64, start: u64) -> u64 {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::flooded(case, flood));
