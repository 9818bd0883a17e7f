//! What the code returned.

use std::fmt::Debug;

use harness::{Answer, Run};

/// The answer of `run`, cut short if it is long.
pub fn shown(run: &Run) -> String {
    match run.answer() {
        None | Some(Answer::Nothing) => "None".to_owned(),
        Some(Answer::Bool(flag)) => flag.to_string(),
        Some(Answer::Number(number)) => number.to_string(),
        Some(Answer::Text(text)) => format!("{text:.200}"),
        Some(Answer::Numbers(numbers)) => list(numbers),
        Some(Answer::Points(points)) => list(points),
        Some(Answer::Entries(entries)) => list(entries),
    }
}

/// `items`, cut short if there are many.
pub fn list(items: &[impl Debug]) -> String {
    match items {
        [first @ .., last] if first.len() > 12 => {
            let first = format!("{:?}", &first[..10]);
            format!("{}, … {last:?}], {} in all", &first[..first.len() - 1], items.len())
        }
        _ => format!("{items:?}"),
    }
}
