//! Checks of paths. Where a task has many right answers, any of them passes.

use harness::Record;

use super::fault::{Checked, fault, require};
use crate::catalogue::question::Question;

/// Any path from the start to a goal, if there is one.
pub fn a_path(question: &Question, run: &Record) -> Checked {
    if run.answer() == question.expected.answer() {
        return Ok(());
    }
    let path = run.points().ok_or_else(|| fault!(Missed, "fault.missed"))?;
    require!(question.expected.points().is_some(), Invented, "fault.invented");
    require!(path.first() == Some(&question.case.start), Ends, "fault.beginning");
    require!(path.last().is_some_and(|&last| question.is_goal(last)), Ends, "fault.end");
    for (&from, &to) in path.iter().zip(&path[1..]) {
        let is_move = question.maze.neighbors(from).any(|next| next == to);
        require!(is_move, Illegal, "fault.no-move", from, to);
    }
    Ok(())
}

pub fn the_path(question: &Question, run: &Record) -> Checked {
    a_path(question, run)?;
    require!(run.answer() == question.expected.answer(), Wrong, "fault.other-path");
    Ok(())
}

pub fn a_best_path(question: &Question, run: &Record) -> Checked {
    if run.answer() == question.expected.answer() {
        return Ok(());
    }
    a_path(question, run)?;
    let [cost, best] =
        [run, &question.expected].map(|run| question.maze.cost_of(run.points().unwrap_or(&[])));
    require!(cost <= best, Longer, "fault.longer", cost, best);
    Ok(())
}

pub fn few_looks(question: &Question, run: &Record) -> Checked {
    let (looks, allowed) = (run.steps.len(), question.case.max_looks.unwrap_or(usize::MAX));
    require!(looks <= allowed, Limit, "fault.looks", looks, allowed);
    Ok(())
}
