//! What the code returned.

use std::fmt::Debug;

use harness::{Answer, Record};
use mazebook::say;
use mazebook::words::{Text, ToText};

use crate::catalogue::checks::{self, FaultKind};
use crate::catalogue::exercise::Given;
use crate::diagnose::Trial;

/// The wrong answer, and the right one if there is just one.
pub fn compared(trial: &Trial) -> Option<Text> {
    let (run, question) = (&trial.run, &trial.question);
    let text = match run.answer().filter(|_| !checks::accepts(question, run))? {
        _ if matches!(trial.kind(), Some(FaultKind::Unfair | FaultKind::Limit)) => return None,
        Answer::Text(rows) if question.exercise.rules.given == Given::Size => {
            String::from_iter(rows.lines().take(16).map(|row| format!("    {row:.70}\n"))).to_text()
        }
        _ if question.exercise.rules.given == Given::Size => return None,
        _ => say!("report.compared", returned = shown(run), expected = shown(&question.expected)),
    };
    Some(text)
}

/// The answer of `run`, cut short if it is long.
fn shown(run: &Record) -> String {
    match run.answer() {
        None | Some(Answer::Nothing | Answer::Odds(_)) => "None".to_owned(),
        Some(Answer::Bool(flag)) => flag.to_string(),
        Some(Answer::Number(number)) => number.to_string(),
        Some(Answer::Text(text)) => format!("{text:.200}"),
        Some(Answer::Numbers(numbers)) => list(numbers),
        Some(Answer::Points(points)) => list(points),
        Some(Answer::Entries(entries)) => list(entries),
    }
}

/// `items`, cut short if there are many.
fn list(items: &[impl Debug]) -> String {
    match items {
        [first @ .., last] if first.len() > 12 => {
            let first = format!("{:?}", &first[..10]);
            format!("{}, … {last:?}], {} in all", &first[..first.len() - 1], items.len())
        }
        _ => format!("{items:?}"),
    }
}
