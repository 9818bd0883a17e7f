//! Whether a run was right: how it ended, what it answered, and the steps that it took.

mod arrays;
mod chance;
mod designs;
mod fault;
mod ladders;
mod panics;
mod paths;
pub mod review;
pub mod robots;
mod rounds;
pub mod steps;
pub mod testing;

use harness::{Answer, Ending, Record};

use super::exercise::{Accepts, Asks, Frontier};
use super::question::Question;
use fault::{Checked, Finding, fault, require};
pub use fault::{Fault, FaultKind};
use steps::Misstep;

/// Why `run` fails, if it does, and its first wrong step, if it took one.
pub fn mark(question: &Question, run: &Record) -> (Option<Fault>, Option<Misstep>) {
    let is_endless = run.ending == Ending::OutOfSteps;
    let misstep =
        misstep(question, run).or_else(|| is_endless.then(|| steps::repeated(question, run))?);
    let fault = ending(testing::unfinished(run).unwrap_or(&run.ending))
        .and_then(|()| answer(question, run))
        .err();
    let fault = fault.or_else(|| match misstep {
        Some(_) if steps::uses_verbs(run) => Some(fault!(Steps, "misstep.only")),
        Some(_) => Some(fault!(Steps: "verbs", "misstep.only")),
        None => None,
    });
    (fault.map(|finding| with_rule(question, finding)), misstep)
}

fn with_rule(question: &Question, Finding { kind, clause, text }: Finding) -> Fault {
    use FaultKind::*;
    // A case is shrunk as far as it goes, so one that is still large fails by its size.
    let is_large = question.case.area() > 120;
    let is_test = question.exercise.rules.asks == Asks::Test;
    let implied: &[_] = match kind {
        OutOfStack if is_large => &["depth", "size"],
        Panic | OutOfTime | OutOfMemory if is_large => &["size"],
        // A test that never returned has broken no sentence about what it should catch.
        Panic | OutOfTime | OutOfMemory | OutOfStack | Exit if is_test => &["return", "right"],
        Steps | Unfair | Limit => &["method"],
        _ if question.has_odd_ends() && !is_large => &["ends", "none"],
        Missed | Invented => &["none"],
        _ => &[],
    };
    Fault { kind, clauses: [clause.as_slice(), implied].concat(), text }
}

/// Whether `run` gave a right answer, whatever its steps were.
pub fn accepts(question: &Question, run: &Record) -> bool {
    run.answer().is_some() && answer(question, run).is_ok()
}

/// Any ending but an answer is a fault.
fn ending(ending: &Ending) -> Checked {
    Err(match ending {
        Ending::Returned(_) => return Ok(()),
        Ending::Panicked(_, place) if panics::is_todo(ending) => {
            fault!(Unfinished, "fault.unfinished", place)
        }
        Ending::Panicked(message, place) => {
            fault!(Panic, "fault.panic", place, message = panics::worded(message))
        }
        Ending::Allocated => fault!(Limit, "fault.allocated"),
        Ending::Copied => fault!(Limit: "size", "array.copied"),
        Ending::OutOfShifts => fault!(Limit, "rounds.shifts"),
        Ending::Misloaded(cell, stored, loaded) => {
            // A step off the top or the left edge reads better as -1.
            let loaded = format!("({}, {})", loaded.row as isize, loaded.col as isize);
            fault!(Wrong, "fault.misloaded", cell, stored, loaded)
        }
        Ending::OutOfSteps => fault!(OutOfSteps, "fault.out-of-steps"),
        Ending::OutOfTime { .. } => fault!(OutOfTime, "fault.out-of-time"),
        Ending::OutOfMemory => fault!(OutOfMemory, "fault.out-of-memory"),
        Ending::OutOfStack => fault!(OutOfStack, "fault.out-of-stack"),
        Ending::Exited => fault!(Exit, "fault.exit"),
    })
}

fn answer(question: &Question, run: &Record) -> Checked {
    let check = match question.exercise.rules.accepts {
        Accepts::Same => same,
        Accepts::SameTable => same_table,
        Accepts::SameHeap => arrays::same_heap,
        Accepts::SameRounds => rounds::same_rounds,
        Accepts::ThePath => paths::the_path,
        Accepts::BestPath => paths::a_best_path,
        Accepts::RandomPath if question.case.replays > 0 => chance::even_advances,
        Accepts::RandomPath => |question: &_, run: &_| {
            paths::a_path(question, run).and_then(|()| chance::even_advances(question, run))
        },
        Accepts::FewLooks => |question: &_, run: &_| {
            same(question, run).and_then(|()| paths::few_looks(question, run))
        },
        Accepts::BestLadder => ladders::a_best_ladder,
        Accepts::FewMoves => robots::few_moves,
        Accepts::TwoRuns => robots::two_runs,
        Accepts::FairShuffle => chance::fair_shuffles,
        Accepts::WorstRoom => designs::worst_room,
        Accepts::Trap => designs::trap,
        Accepts::PerfectMaze => designs::perfect_maze,
        Accepts::Examples => testing::examples,
        Accepts::Checks => testing::checks,
        Accepts::Review => review::every_diff,
    };
    check(question, run)
}

fn same(question: &Question, run: &Record) -> Checked {
    require!(run.answer() == question.expected.answer(), Wrong, "fault.wrong");
    Ok(())
}

fn same_table(question: &Question, run: &Record) -> Checked {
    if let (Some(Answer::Numbers(given)), Some(Answer::Numbers(right))) =
        (run.answer(), question.expected.answer())
    {
        require!(given.len() == right.len(), Wrong, "fault.table-shape");
        for (cell, (given, right)) in question.case.cells.points().zip(given.iter().zip(right)) {
            require!(given == right, Wrong, "fault.table-entry", cell, given, right);
        }
    }
    same(question, run)
}

fn misstep(question: &Question, run: &Record) -> Option<Misstep> {
    if question.exercise.has_robot() {
        return robots::misstep(question, run);
    }
    let rules = &question.exercise.rules;
    let is_traced = !question.expected.steps.is_empty() && !question.has_odd_ends();
    let check = match rules.frontier.filter(|_| rules.has_verbs && is_traced)? {
        Frontier::Stack | Frontier::Path => steps::in_order,
        Frontier::Queue => steps::level_by_level,
        Frontier::RandomPath => steps::probes_and_retreats,
        Frontier::Heap => steps::cheapest_first,
        Frontier::GuidedHeap => steps::guided,
    };
    check(question, run)
}
