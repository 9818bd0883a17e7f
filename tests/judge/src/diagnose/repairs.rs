//! Mistakes that are proved by mending them: one word of the code is changed, and the fault goes.
//!
//! This needs no model of the task, so it reaches every exercise. Each try costs a build, so it is
//! kept for failures that have no better name, and for words that are seldom there without cause.

use std::collections::BTreeSet;

use anyhow::Result;
use mazebook::say;
use mazebook::words::Text;

use super::exam::Exam;
use super::failure::Failure;
use super::limits;
use super::mistakes::{FIXED_CAPACITY, NARROW_NUMBER, SPECIAL_CASE, STOPS_EARLY};
use super::sizes::TINY_CELLS;
use super::trial::Trial;
use crate::catalogue::checks::FaultKind;
use crate::run::program::Program;
use crate::source;

/// How many changes of each kind are tried.
const TRIES: usize = 3;

struct Repair {
    mistake: &'static str,
    sign: Text,
    /// The places of some tokens, and what is to stand there.
    changes: Vec<(usize, String)>,
}

/// Names the mistake of `failure`, if a repair of `source` that will `compile` does away with it.
pub fn name_by_repair(
    failure: &mut Failure,
    exam: &Exam,
    source: &str,
    compile: impl Fn(&str) -> Result<Option<Program>>,
) -> Result<()> {
    let trial = &failure.trial;
    let is_named = failure.mistake.is_some_and(|id| id != SPECIAL_CASE.id);
    if is_named || trial.ran_out() || trial.kind() == Some(FaultKind::Unfinished) {
        return Ok(());
    }
    let spaced = source::spaced_tokens(source);
    let code = Vec::from_iter(spaced.iter().map(|token| token.trim_end().to_owned()));
    let mut repairs = Vec::from_iter(breaks(&code).take(TRIES).chain(ranges(&code).take(TRIES)));
    // A few digits can stand for a large puzzle.
    if trial.case().area() > TINY_CELLS || trial.question.exercise.format().is_some() {
        repairs.extend(types(&code).take(TRIES).chain(numbers(&code).take(TRIES)));
    }
    for Repair { mistake, sign, changes } in repairs {
        let mut mended = spaced.clone();
        changes.into_iter().for_each(|(at, token)| mended[at] = token + " ");
        let question = trial.question.clone();
        if let Some(mut program) = compile(&mended.concat())?
            && !Trial::within(&mut program, question, trial.question.millis())?.failed()
            && exam.begins_well(&mut program)?
        {
            (failure.mistake, failure.sign) = (Some(mistake), Some(sign));
            break;
        }
    }
    Ok(())
}

/// `continue` in the place of a `break`.
fn breaks(code: &[String]) -> impl Iterator<Item = Repair> {
    (0..code.len()).filter(|&at| code[at] == "break").map(|at| Repair {
        mistake: STOPS_EARLY.id,
        sign: say!("sign.breaks"),
        changes: vec![(at, "continue".to_owned())],
    })
}

/// `..=` in the place of a `..` that ends on a number or a letter, as `0..31` and `0..last - 1` do.
fn ranges(code: &[String]) -> impl Iterator<Item = Repair> {
    (2..code.len()).filter(|&at| code[at - 2..at] == [".", "."]).filter_map(|at| {
        let end = &code[at..];
        let end = &end[..end.iter().position(|token| "{)];,=".contains(token.as_str()))?];
        end.last().filter(|last| last.ends_with('\'') || last.starts_with(char::is_numeric))?;
        let sign = say!("sign.range-short", end = end.concat());
        Some(Repair { mistake: STOPS_EARLY.id, sign, changes: vec![(at - 1, ".=".to_owned())] })
    })
}

/// 64 bits in the place of fewer.
fn types(code: &[String]) -> impl Iterator<Item = Repair> {
    let narrow = limits::types(code).into_iter().filter(|it| it.size < 1e10);
    narrow.map(|limits::Limit { token, .. }| {
        let wide =
            if token.starts_with('u') { "usize".to_owned() } else { format!("{}64", &token[..1]) };
        let uses = limits::uses_of_type(code, &token);
        let changes = uses.map(|at| (at, code[at].replace(&token, &wide))).collect();
        Repair { mistake: NARROW_NUMBER.id, sign: say!("sign.too-small", token), changes }
    })
}

/// Four times a large number, wherever it stands.
fn numbers(code: &[String]) -> impl Iterator<Item = Repair> {
    let value = |token: &String| token.replace('_', "").parse::<u32>().ok().filter(|&it| it >= 16);
    BTreeSet::from_iter(code.iter().filter_map(value)).into_iter().rev().map(move |number| {
        let uses = Vec::from_iter((0..code.len()).filter(|&at| value(&code[at]) == Some(number)));
        Repair {
            mistake: FIXED_CAPACITY.id,
            sign: say!("sign.too-small", token = code[uses[0]]),
            changes: uses.iter().map(|&at| (at, (4 * u64::from(number)).to_string())).collect(),
        }
    })
}
