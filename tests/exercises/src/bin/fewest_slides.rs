//! # Sliding tiles, with no memory
//!
//! *Hard.* `tiles` is a sliding puzzle, row after row, with `width` squares in a row and 0 for the blank.
//! A slide swaps the blank with the tile above, below, left or right of it. Return the fewest slides
//! that put the tiles in the order 1, 2, 3 and so on, with the blank last. You may leave `tiles` in any order.
//!
//! Allocate nothing: no `Vec`, heap or map. Arrays and recursion are fine.
//!
//! A board has from 2 to 4 rows and from 2 to 4 columns, and its solution can be too long for a search
//! that has no estimate, or that tries undoing the slide that it has just made. Every board that you are
//! given can be solved in at most 31 slides.
//!
//! ```text
//! 1 2 3      tiles = [1, 2, 3, 0, 4, 5], width = 3
//! 0 4 5      2: slide the 4, and then the 5
//! ```
//!
//! Check it with `cargo learn check fewest_slides`.
//! Stuck? Try `cargo learn hint fewest_slides`.

fn fewest_slides(tiles: &mut [u8], width: usize) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_tiles(case, fewest_slides));
