//! How the judge calls the exercises in which a learner writes the tests.

use std::collections::BTreeMap;
use std::panic;

use mazebook::{Maze, Path};

use crate::{Answer, Case, serve};

/// Runs `check` once on each different answer that the case holds, and notes which make it panic.
pub fn checks(case: &Case, check: fn(&Maze, Option<Path>)) -> Answer {
    // These panics are what is asked for, so under `cargo run` they are not printed either.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(serve::remember_panic));
    let maze = case.maze();
    // In the order of their cells, which says nothing about who gave them.
    let mut panics = BTreeMap::from_iter(case.answers.iter().map(|answer| (answer, None)));
    for (&answer, panic) in &mut panics {
        *panic = serve::caught(|| check(&maze, answer.clone())).err();
    }
    panic::set_hook(usual_hook);
    Answer::Checks(case.answers.iter().map(|answer| panics[answer].clone()).collect())
}

/// The letters of the diffs that are to be reviewed.
pub const DIFFS: [char; 6] = ['A', 'B', 'C', 'D', 'E', 'F'];

/// Asks about each diff. A harmless one becomes 0, and a step one more than its number.
pub fn review(first_wrong_step: fn(char) -> Option<usize>) -> Vec<usize> {
    DIFFS.map(|diff| first_wrong_step(diff).map_or(0, |step| step.saturating_add(1))).into()
}
