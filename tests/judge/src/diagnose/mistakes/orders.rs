//! Mistakes that make a search into another search.

use std::collections::BTreeSet;

use harness::Answer;
use mazebook::{Point, Step};

use crate::catalogue::exercise::Frontier;
use crate::catalogue::exercise::Rules;
use crate::diagnose::evidence::Evidence::{self, Against, Silent};
use crate::diagnose::evidence::Mistake;
use crate::diagnose::models::{self, ORDERS};
use crate::diagnose::trial::Trial;

fn has_a_plain_frontier(rules: &Rules) -> bool {
    matches!(rules.frontier, Some(Frontier::Stack | Frontier::Path | Frontier::Queue))
}

/// Whether the run is that of the search with `frontier` and the numbered order of directions.
fn behaves_as(trial: &Trial, frontier: Frontier, order: usize) -> Evidence {
    let question = &trial.question;
    let goals = question.case.cells.points().filter(|&cell| question.is_goal(cell)).count();
    let is_plain = question.is_small() && goals == 1 && !question.has_keys_or_doors();
    let Some(answer) = trial.run.answer().filter(|_| is_plain) else { return Silent };
    let walk = models::walk(question, frontier, order);
    let reached = trial.run.steps.iter().filter_map(|step| match *step {
        Step::Visit { cell, from } | Step::Advance { cell, from: Some(from) } => {
            (cell != from).then_some(cell)
        }
        _ => None,
    });
    let reached: Vec<Point> = reached.collect();
    // A cell may be reported when it is marked or when it has its turn, and the search may stop
    // as soon as it has marked the goal.
    let is_in_order = |cells: &[Point]| {
        reached == cells || (cells.starts_with(&reached) && reached.contains(&question.case.goal))
    };
    // Or it may mark a cell's neighbours in one order, and push them in another.
    let is_alike = BTreeSet::from_iter(&reached) == BTreeSet::from_iter(&walk.marked)
        && reached.len() == walk.marked.len()
        && trial.run.points() == walk.path.as_deref();
    let matches = match answer {
        _ if !reached.is_empty() => {
            is_alike || is_in_order(&walk.marked) || is_in_order(&walk.examined)
        }
        Answer::Points(path) => Some(path) == walk.path.as_ref(),
        Answer::Number(moves) => walk.path.is_some_and(|path| path.len() - 1 == *moves),
        Answer::Entries(entries) => entries.iter().skip(1).map(|entry| entry.0).eq(walk.marked),
        Answer::Nothing => walk.path.is_none(),
        _ => false,
    };
    Evidence::of_model(trial, matches)
}

pub static PROBE_ORDER: Mistake = Mistake {
    id: "probe-order",
    can_occur: has_a_plain_frontier,
    variants: ORDERS - 1,
    evidence: |trial, variant| match trial.question.exercise.rules.frontier {
        Some(frontier) => behaves_as(trial, frontier, variant + 1),
        None => Against,
    },
};

pub static MARKED_ON_PUSH: Mistake = Mistake {
    id: "marked-on-push",
    can_occur: |rules| rules.frontier == Some(Frontier::Path),
    variants: ORDERS,
    evidence: |trial, order| behaves_as(trial, Frontier::Stack, order),
};

pub static WRONG_END: Mistake = Mistake {
    id: "wrong-end",
    can_occur: has_a_plain_frontier,
    variants: 2 * ORDERS,
    evidence: |trial, variant| {
        let frontier = match (trial.question.exercise.rules.frontier, variant / ORDERS) {
            (Some(Frontier::Queue), 0) => Frontier::Stack,
            (Some(Frontier::Queue), _) => Frontier::Path,
            (Some(_), 0) => Frontier::Queue,
            _ => return Against,
        };
        behaves_as(trial, frontier, variant % ORDERS)
    },
};
