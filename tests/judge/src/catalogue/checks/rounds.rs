//! The check of chapter 10's rounds, which names the first cell that is out of place.

use std::iter;

use harness::{Answer, Record};
use mazebook::Point;

use super::fault::{Checked, fault};
use crate::catalogue::question::Question;

pub fn same_rounds(question: &Question, run: &Record) -> Checked {
    if run.answer() == question.expected.answer() {
        return Ok(());
    }
    let right = rounds(&question.expected).ok_or_else(|| fault!(Invented, "fault.invented"))?;
    let last = right.len() - 1;
    let given = rounds(run).ok_or_else(|| fault!(Missed, "rounds.missed", last))?;
    for (round, (yours, wanted)) in iter::zip(given, right).enumerate() {
        if let Some(cell) = yours.iter().find(|cell| wanted.binary_search(cell).is_err()) {
            return Err(match right.iter().position(|cells| cells.contains(cell)) {
                Some(right) => fault!(Wrong: "round", "rounds.misplaced", round, cell, right),
                None => fault!(Wrong: "round", "rounds.stray", round, cell),
            });
        }
        if let Some(cell) = wanted.iter().find(|cell| yours.binary_search(cell).is_err()) {
            return Err(fault!(Wrong, "rounds.lacks", round, cell));
        }
    }
    Err(fault!(Wrong, "rounds.count", given = given.len(), last))
}

fn rounds(run: &Record) -> Option<&[Vec<Point>]> {
    if let Answer::Sets(rounds) = run.answer()? { Some(rounds) } else { None }
}
