//! The check of a word ladder. Any of the shortest passes.

use harness::{Answer, Record, lines};

use super::fault::{Checked, fault, require};
use crate::catalogue::lines::solutions::is_rung;
use crate::catalogue::question::Question;

pub fn a_best_ladder(question: &Question, run: &Record) -> Checked {
    let (ladder, best) = match (run.answer(), question.expected.answer()) {
        (Some(Answer::Numbers(ladder)), Some(Answer::Numbers(best))) => (ladder, best),
        (_, Some(Answer::Numbers(_))) => return Err(fault!(Missed, "ladder.missed")),
        (Some(Answer::Numbers(_)), _) => return Err(fault!(Invented, "ladder.invented")),
        _ => return Ok(()),
    };
    let (words, last) = (lines::words(&question.case), question.case.height() - 1);
    require!((ladder.first(), ladder.last()) == (Some(&0), Some(&last)), Ends, "ladder.ends", last);
    if let Some(index) = ladder.iter().find(|&&index| index > last) {
        return Err(fault!(Illegal, "ladder.no-word", index));
    }
    for (from, to) in ladder.windows(2).map(|pair| (words[pair[0]], words[pair[1]])) {
        require!(is_rung(from, to), Illegal: "rung", "ladder.no-rung", from, to);
    }
    require!(
        ladder.len() == best.len(),
        Longer,
        "ladder.longer",
        words = ladder.len(),
        best = best.len()
    );
    Ok(())
}
