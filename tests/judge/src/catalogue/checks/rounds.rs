//! The check of chapter 10's rounds, which names the first cell that is out of place.

use std::iter;

use harness::{Answer, Record};

use super::fault::{Checked, fault, require};
use crate::catalogue::question::Question;

pub fn same_rounds(question: &Question, run: &Record) -> Checked {
    let (given, right) = match (run.answer(), question.expected.answer()) {
        (Some(Answer::Sets(given)), Some(Answer::Sets(right))) => (given, right),
        (_, Some(Answer::Sets(_))) => return Err(fault!(Missed, "fault.missed")),
        (Some(Answer::Sets(_)), _) => return Err(fault!(Invented, "fault.invented")),
        _ => return Ok(()),
    };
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
    let (given, last) = (given.len(), right.len() - 1);
    require!(given == last + 1, Wrong, "rounds.count", given, last);
    Ok(())
}
