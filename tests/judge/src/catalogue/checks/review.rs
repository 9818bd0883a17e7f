//! The check of a snapshot review.

use std::iter;

use harness::testing::DIFFS;
use harness::{Answer, Record};
use mazebook::{Step, say};

use super::fault::{Checked, fault, require};
use crate::catalogue::question::Question;
use crate::catalogue::variants::review::{first_wrong_step, runs};

/// A diff that a review is wrong about.
pub struct Misread {
    pub diff: char,
    /// The steps of its new run.
    pub steps: Vec<Step>,
    /// The number of the step that the review blames, if it blames one.
    pub blamed: Option<usize>,
    pub first_wrong: Option<usize>,
}

/// Each such diff, in order. There is none if `run` is no review.
pub fn misread(question: &Question, run: &Record) -> Vec<Misread> {
    let Some(Answer::Numbers(given)) = run.answer() else { return Vec::new() };
    let all =
        iter::zip(DIFFS, given).zip(runs(question.exercise).1).map(|((diff, given), steps)| {
            let first_wrong = first_wrong_step(question, &steps);
            Misread { diff, steps, blamed: given.checked_sub(1), first_wrong }
        });
    all.filter(|it| it.blamed != it.first_wrong).collect()
}

pub fn every_diff(question: &Question, run: &Record) -> Checked {
    let all = DIFFS.len();
    let is_whole = matches!(run.answer(), Some(Answer::Numbers(given)) if given.len() == all);
    require!(is_whole, Wrong, "fault.wrong");
    let misread = misread(question, run);
    let Some(Misread { diff, steps, blamed, first_wrong }) = misread.first() else { return Ok(()) };
    let nudge = match (*blamed, *first_wrong) {
        (None, _) => say!("review.missed", diff),
        (Some(step), _) if !(1..=steps.len()).contains(&step) => {
            say!("review.no-such-step", diff, step, last = steps.len())
        }
        (Some(step), Some(right)) if step > right => say!("review.too-late", diff, step),
        (Some(step), _) => say!("review.too-soon", diff, step),
    };
    Err(fault!(Wrong, "review.score", right = all - misread.len(), all, nudge))
}
