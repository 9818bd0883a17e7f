//! Cases for the tasks in which the learner writes the tests.

use harness::Case;

use super::searches::STACKS;
use super::shapes::{drawn, sealed, square};
use super::{Cases, mazes};

/// The maze of the snapshot review.
const REVIEW: &str = "..# .S. #.. ##G";

/// One case that says nothing.
pub const NOTHING: Cases = Cases {
    max_cells: 1,
    designed: |_| vec![Case::room(1, 1)],
    // No case that is made at random is as small as that.
    random: |_| Case::room(1, 2),
    count: 0,
    ..STACKS
};

/// Only the maze that the diffs are about.
pub const REVIEWED: Cases = Cases {
    max_cells: 12,
    allows: |case| *case == drawn(REVIEW),
    designed: |_| vec![drawn(REVIEW)],
    ..NOTHING
};

/// Small enough for a slow oracle, and with a chance for every wrong search to go wrong.
pub const SUSPECTED: Cases = Cases {
    max_cells: 300,
    designed: |cells| {
        let lure = "........... .#########. S..#...#..G ##.#.#.#.## ##...#...##";
        // A wrong path can have the right length, and only one move that is no move.
        let forgeries =
            ["... S#G", "..S ... G..", ".. S. .. .. G.", "S... ...G", "..S....G", "G....S.."];
        let forgeries = forgeries.into_iter().chain([lure]).map(drawn);
        let both_ways = forgeries.flat_map(|case| [case.transposed(), case]);
        let both_ways = both_ways.chain([Case::room(1, 40)]).collect();
        [mazes::long(cells), both_ways, vec![square(cells), sealed(square(cells))]].concat()
    },
    count: 160,
    ..STACKS
};
