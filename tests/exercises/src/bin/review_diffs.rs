//! # Review six diffs
//!
//! *30 minutes.* Six people have each changed chapter 3's BFS. It still finds a shortest path here, but
//! its snapshot has changed. Their diffs, A to F, are at the end of this chapter and in
//! `snapshots/testing/review.snap`. Every run is on the same maze, which is drawn above each diff.
//!
//! A line is a step. The new run is the lines with no `-`, and the second column numbers its steps.
//!
//! A right BFS dequeues the cell that has waited longest. It then reaches every open neighbour that has
//! not been reached, the start counting as reached, and no other cell. It may try them in any order,
//! and may stop as soon as it has reached the goal. A diff is harmless if the new run is a right BFS's.
//!
//! Return `None` if the diff is harmless, and otherwise the first step that no right BFS could take
//! after the steps before it. If a step is missing, give the step that comes instead.
//!
//! ```text
//!  3  3 │ Reach (0, 1) from (0, 0): mark it and enqueue it.
//!     4 │+Reach (1, 1) from (0, 0): mark it and enqueue it.      Some(4): these are not neighbours
//! ```
//!
//! Check it with `cargo learn check review_diffs`.
//! Stuck? Try `cargo learn hint review_diffs`.

fn first_wrong_step(diff: char) -> Option<usize> {
    match diff {
        'A' => todo!(),
        'B' => todo!(),
        'C' => todo!(),
        'D' => todo!(),
        'E' => todo!(),
        'F' => todo!(),
        _ => unreachable!(),
    }
}

// The judge calls your code from here.
harness::judge!(|_, _| harness::testing::review(first_wrong_step));
