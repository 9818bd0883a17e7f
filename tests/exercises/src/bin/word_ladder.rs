//! # A word ladder
//!
//! *Half an hour.* In a ladder, each word differs from the one before in exactly one place. Return
//! a shortest ladder from the first of the `words` to the last, as indexes into `words`, with both ends.
//! Any of the shortest will do. Return `None` if there is no ladder.
//!
//! There are from 1 to 500 words, all different and all of one length, which is from 1 to 12 letters, `a`
//! to `z`. A single word is a ladder by itself.
//!
//! ```text
//! ["cat", "cog", "cot", "cut", "dog"]      Some([0, 2, 1, 4]): cat, cot, cog, dog
//! ```
//!
//! Check it with `cargo learn check word_ladder`.
//! Stuck? Try `cargo learn hint word_ladder`.

use std::collections::VecDeque;

fn word_ladder(words: &[&str]) -> Option<Vec<usize>> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| word_ladder(&harness::lines::words(case)));
