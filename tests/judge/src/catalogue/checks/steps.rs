//! Checks of steps. Each finds the first step that the task does not allow.

use std::collections::HashSet;
use std::mem::{discriminant, replace};

use harness::{Answer, Record, reference};
use mazebook::replay::place;
use mazebook::words::Text;
use mazebook::{Cost, Point, Step, say};

use crate::catalogue::question::Question;

/// The first step that breaks the rules.
#[derive(Debug, Clone)]
pub struct Misstep {
    /// Its place among the run's steps, or their number if the run stopped too soon.
    pub index: usize,
    /// The place of the step to compare it with, among the model solution's.
    pub expected_index: usize,
    pub text: Text,
}

/// The steps that change a search's marks, with their places. Looking at a cell is always allowed.
fn moves(run: &Record) -> impl Iterator<Item = (usize, Step)> {
    run.steps.iter().copied().enumerate().filter(|(_, step)| match step {
        Step::Visit { cell, from } => cell != from,
        Step::Advance { .. } | Step::Backtrack { .. } | Step::Relax { .. } => true,
        _ => false,
    })
}

/// Whether the run made any move with a chapter's verbs.
pub fn uses_verbs(run: &Record) -> bool {
    moves(run).next().is_some()
}

/// Each step with its place, and the cell whose turn it begins if it begins one.
///
/// A cell's turn begins when it is examined, or when it first makes an offer. Asking about it again
/// at once, from another line, is no new turn. Nor is asking about a cell that has had its turn, if
/// its entry is then skipped.
pub fn with_turns(run: &Record) -> impl Iterator<Item = (usize, Step, Option<Point>)> {
    let (mut examined, mut unasked) = (HashSet::new(), None);
    run.steps.iter().enumerate().map(move |(index, &step)| {
        let turn = match step {
            Step::Relax { cell, from, .. } if cell != from && examined.insert(from) => {
                Some(*unasked.insert(from))
            }
            Step::Examine { cell } => {
                let is_echo = unasked.take() == Some(cell)
                    || (run.steps[..index].ends_with(&[step])
                        && run.lines[index - 1] != run.lines[index]);
                let is_skipped = !examined.insert(cell)
                    && run.steps.get(index + 1) == Some(&Step::Skip { cell });
                (!is_echo && !is_skipped).then_some(cell)
            }
            _ => None,
        };
        (index, step, turn)
    })
}

/// A step as the words that complete "it chose to".
fn told(step: Option<Step>) -> Text {
    match step {
        Some(Step::Visit { cell, from }) => say!("act.visit", cell, from),
        Some(Step::Relax { cell, from, .. }) => say!("act.relax", cell, from),
        Some(Step::Advance { cell, from: Some(from) }) => say!("act.advance", cell, from),
        Some(Step::Advance { cell, .. } | Step::Start { cell }) => say!("act.start", cell),
        Some(Step::Backtrack { cell }) => say!("act.backtrack", cell),
        Some(Step::Examine { cell }) => say!("act.examine", cell),
        Some(Step::Skip { cell }) => say!("act.skip", cell),
        _ => say!("act.stop"),
    }
}

/// Pairs a wrong step with the same verb in the model solution's run: where it is done to the same
/// cell, or else where it has been done as often.
fn misstep(question: &Question, run: &Record, index: usize, text: Text) -> Option<Misstep> {
    let verb = run.steps.get(index).map(discriminant);
    let is_alike = |step: &Step| Some(discriminant(step)) == verb;
    let earlier = run.steps[..index].iter().filter(|step| is_alike(step)).count();
    let expected = &question.expected.steps;
    let mut alike = (0..expected.len()).filter(|&at| is_alike(&expected[at]));
    let same_cell = alike.clone().find(|&at| place(expected[at]).0 == place(run.steps[index]).0);
    let expected_index = same_cell.or_else(|| alike.nth(earlier)).unwrap_or(expected.len());
    Some(Misstep { index, expected_index, text })
}

/// A search that has found a path of some length must have used `verb` on the way.
fn unused(question: &Question, run: &Record, verb: &str) -> Option<Misstep> {
    run.points().filter(|path| path.len() > 2 && !uses_verbs(run))?;
    misstep(question, run, run.steps.len(), say!("misstep.unused", verb))
}

/// The same moves as the model solution.
pub fn in_order(question: &Question, run: &Record) -> Option<Misstep> {
    if !uses_verbs(run) {
        let is_visit = |step: &Step| matches!(step, Step::Visit { .. });
        let verb = if question.expected.steps.iter().any(is_visit) { "visit" } else { "advance" };
        return unused(question, run, verb);
    }
    let (mut taken, mut wanted) = (moves(run), moves(&question.expected));
    let mut reached = HashSet::from([question.case.start]);
    loop {
        let (step, expected) = (taken.next(), wanted.next());
        let [did, should] = [step, expected].map(|step| step.map(|(_, step)| step));
        // A run that was cut short did not choose to stop.
        if did.is_none() && (should.is_none() || run.answer().is_none()) {
            return None;
        }
        let again = match did {
            Some(Step::Visit { cell, .. } | Step::Advance { cell, from: Some(_) }) => {
                reached.replace(cell)
            }
            _ => None,
        };
        if did != should {
            let text = match again {
                Some(cell) => say!("misstep.again", did = told(did), cell),
                None => say!("misstep.other", did = told(did), should = told(should)),
            };
            return Some(Misstep {
                index: step.map_or(run.steps.len(), |(index, _)| index),
                expected_index: expected.map_or(question.expected.steps.len(), |(index, _)| index),
                text,
            });
        }
    }
}

/// Every cell is visited once at most, and from the level before its own.
pub fn level_by_level(question: &Question, run: &Record) -> Option<Misstep> {
    let (levels, mut visited) = (question.costs(), question.maze.grid_of(false));
    visited[question.case.start] = true;
    for (index, step) in moves(run) {
        let Step::Visit { cell, from } = step else { continue };
        let text = if replace(&mut visited[cell], true) {
            say!("misstep.again", did = told(Some(step)), cell)
        } else if levels[cell] == Cost::INFINITE || levels[from] == Cost::INFINITE {
            say!("misstep.no-path", did = told(Some(step)))
        } else if levels[from] + Cost::STRAIGHT != levels[cell] {
            say!("misstep.level", cell, level = levels[cell], from, via = levels[from])
        } else {
            continue;
        };
        return misstep(question, run, index, text);
    }
    unused(question, run, "visit")
}

/// The path grows from its end, and shrinks only at a dead end.
pub fn probes_and_retreats(question: &Question, run: &Record) -> Option<Misstep> {
    let (mut available, mut path) = (question.maze.open().clone(), Vec::new());
    for (index, step) in moves(run) {
        let is_allowed = match step {
            Step::Advance { cell, from } => {
                let follows = from == path.last().copied();
                path.push(cell);
                follows && replace(&mut available[cell], false)
            }
            Step::Backtrack { cell } => {
                path.pop() == Some(cell)
                    && !question.maze.neighbors(cell).any(|next| available[next])
            }
            _ => false,
        };
        if !is_allowed {
            return misstep(question, run, index, say!("misstep.not-now", did = told(Some(step))));
        }
    }
    unused(question, run, "advance")
}

/// Dijkstra's algorithm, written by the learner.
pub fn cheapest_first(question: &Question, run: &Record) -> Option<Misstep> {
    once_each(question, run, |_| None)
}

/// As `cheapest_first`, and no turn goes to a cell that the estimate rules out.
pub fn guided(question: &Question, run: &Record) -> Option<Misstep> {
    let best = question.costs()[question.case.goal];
    once_each(question, run, |cell| {
        let (cost, rest) = (question.costs()[cell], reference::estimate(&question.maze, cell));
        (cost + rest > best).then(|| say!("misstep.in-vain", cell, cost, rest, best))
    })
}

/// A cell has one turn, at its true cost, unless there is some other `objection` to it.
fn once_each(
    question: &Question,
    run: &Record,
    objection: impl Fn(Point) -> Option<Text>,
) -> Option<Misstep> {
    let truth = question.costs();
    let (mut believed, mut done) = (truth.clone(), question.maze.grid_of(false));
    let has_missed = run.answer() == Some(&Answer::Nothing) && question.distance().is_some();
    for (index, step, turn) in with_turns(run) {
        let too_dear = |key: &str, cell: Point| {
            let (cost, best) = (believed[cell], truth[cell]);
            (cost > best).then(|| say!(key, cell, cost, best))
        };
        let out_of_turn = turn.and_then(|cell| match replace(&mut done[cell], true) {
            _ if truth[cell] == Cost::INFINITE => {
                Some(say!("misstep.no-path", did = told(Some(step))))
            }
            true => Some(say!("misstep.second-turn", cell)),
            false => too_dear("misstep.too-soon", cell).or_else(|| objection(cell)),
        });
        let text = out_of_turn.or_else(|| match step {
            Step::Found { cell } => too_dear("misstep.accepted", cell),
            Step::Relax { cell, from, cost } if cell != from => {
                let (paid, price) = (believed[from], question.maze.price(from, cell));
                (cost != paid + price)
                    .then(|| say!("misstep.misadded", cell, cost, from, paid, price))
            }
            Step::Skip { cell } if has_missed && !done[cell] => Some(say!("misstep.skipped", cell)),
            _ => None,
        });
        if let Some(text) = text {
            return misstep(question, run, index, text);
        } else if let Step::Relax { cell, cost, .. } = step {
            believed[cell] = cost;
        }
    }
    unused(question, run, "relax")
}

/// For a search that never ends: the first step that it has taken before.
pub fn repeated(question: &Question, run: &Record) -> Option<Misstep> {
    let mut taken = question.maze.grid_of(Vec::new());
    let mut is_old = |step: Step| {
        let earlier = &mut taken[place(step).0];
        earlier.push(step);
        earlier[..earlier.len() - 1].contains(&step)
    };
    let mut acts = with_turns(run)
        .filter(|(_, step, turn)| turn.is_some() || !matches!(step, Step::Examine { .. }));
    let (index, step, _) = acts.find(|&(_, step, _)| is_old(step))?;
    misstep(question, run, index, say!("misstep.repeated", did = told(Some(step))))
}
