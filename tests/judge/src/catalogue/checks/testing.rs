//! Checks of a learner's tests: they must pass every right search, and catch every wrong one.

use std::iter;

use harness::testing::DIFFS;
use harness::{Answer, Ending, Record};
use mazebook::words::{Text, ToText};
use mazebook::{Path, Point, say};

use super::fault::{Checked, Finding, fault, require};
use super::{panics, paths};
use crate::catalogue::cases::flat;
use crate::catalogue::exercise::{Accepts, Exercise};
use crate::catalogue::question::Question;
use crate::catalogue::variants::review::{first_wrong_step, runs};
use crate::catalogue::variants::suspects::{MISCOUNTING, MISWALKING, RIGHT, Suspect};

/// How many examples a learner may write, and how many cells each may have.
pub const MAX_EXAMPLES: usize = 8;
pub const MAX_CELLS: usize = 100;

pub fn examples(_: &Question, run: &Record) -> Checked {
    let Some(Answer::Examples(examples)) = run.answer() else {
        return Err(fault!(Wrong, "fault.wrong"));
    };
    require!(examples.len() <= MAX_EXAMPLES, Wrong: "size", "examples.many", count = examples.len());
    let moves = |search: Suspect, maze| search(&flat(maze)).map(|path| path.len() - 1);
    for (number, (maze, expected)) in iter::zip(1.., examples) {
        let cells = maze.height() * maze.width();
        require!(cells <= MAX_CELLS, Wrong: "size", "examples.large", number, cells);
        let wrong = RIGHT.map(|search| moves(search, maze)).into_iter().find(|it| it != expected);
        if let Some(given) = wrong {
            let [expected, given] = [expected, &given].map(|moves| format!("{moves:?}"));
            let rows = flat(maze).maze().to_string();
            let maze = String::from_iter(rows.lines().map(|row| format!("    {row}\n")));
            return Err(fault!(Strict: "right", "examples.unfair", number, expected, given, maze));
        }
    }
    let passes = |search| examples.iter().all(|(maze, expected)| moves(search, maze) == *expected);
    let escaped = Vec::from_iter(MISCOUNTING.into_iter().filter(|&(_, search)| passes(search)));
    let Some((name, _)) = escaped.first() else { return Ok(()) };
    let (all, nudge) = (MISCOUNTING.len(), say!(&format!("nudge.{name}")));
    let tally = say!("test.caught", caught = all - escaped.len(), all);
    Err(fault!(Lenient, "examples.escaped", tally, nudge))
}

/// One search's answer, and what became of it.
pub struct Tested<'a> {
    pub answer: &'a Option<Path>,
    /// What is wrong with the answer, if anything is.
    pub flaw: Option<Text>,
    /// How the learner's test failed on it, if it did.
    pub panic: Option<&'a Ending>,
}

/// An entry for each search, the right ones first. There is none if the test did not finish.
pub fn tested<'a>(question: &'a Question, run: &'a Record) -> Vec<Tested<'a>> {
    let Some(Answer::Checks(panics)) = run.answer() else { return Vec::new() };
    let entry = |(answer, panic): (&'a Option<Path>, &'a Option<Ending>)| {
        let run = Record::bare(Ending::Returned(answer.clone().into()));
        let flaw = paths::a_best_path(question, &run).err().map(|Finding { text, .. }| text);
        Tested { answer, flaw, panic: panic.as_ref() }
    };
    iter::zip(&question.case.answers, panics).map(entry).collect()
}

/// The `todo!()` that a test has reached, which is no finding about a search.
pub fn unfinished(run: &Record) -> Option<&Ending> {
    let Some(Answer::Checks(panics)) = run.answer() else { return None };
    panics.iter().flatten().find(|panic| panics::is_todo(panic))
}

pub fn checks(question: &Question, run: &Record) -> Checked {
    let tested = tested(question, run);
    require!(tested.len() == question.case.answers.len(), Wrong, "fault.wrong");
    for Tested { answer, flaw, panic } in tested {
        match (flaw, panic) {
            (Some(flaw), None) => {
                return Err(fault!(Lenient, "checks.escaped", answer = shown(answer), flaw));
            }
            (None, Some(Ending::Panicked(message, place))) => {
                let (answer, message) = (shown(answer), panics::worded(message));
                return Err(fault!(Strict: "right", "checks.unfair", answer, place, message));
            }
            (None, Some(_)) => return Err(fault!(Strict: "right", "fault.wrong")),
            (Some(_), Some(_)) | (None, None) => {}
        }
    }
    Ok(())
}

/// How a test has done on all the mazes of `runs`, if it is a test and always ran to its end.
pub fn tally<'a>(runs: impl Iterator<Item = (&'a Question, &'a Record)>) -> Option<Text> {
    let mut escapes = [false; RIGHT.len() + MISCOUNTING.len() + MISWALKING.len()];
    let mut fails_right = false;
    for (question, run) in runs {
        let tested = Some(tested(question, run)).filter(|tested| !tested.is_empty())?;
        for (escaped, Tested { flaw, panic, .. }) in iter::zip(&mut escapes, tested) {
            *escaped |= flaw.is_some() && panic.is_none();
            fails_right |= flaw.is_none() && panic.is_some();
        }
    }
    // A test that fails everything would catch them all.
    if fails_right {
        return Some(say!("test.fails-right"));
    }
    let all = escapes.len() - RIGHT.len();
    let caught = all - escapes.iter().filter(|&&escaped| escaped).count();
    Some(say!("test.caught", caught, all))
}

/// `answer` as Rust prints it, less the middle of a long path.
pub fn shown(answer: &Option<Path>) -> Text {
    let Some(path) = answer else { return "None".to_text() };
    let mut cells = Vec::from_iter(path.iter().map(Point::to_string));
    if cells.len() > 8 {
        cells.splice(5..cells.len() - 2, ["…".to_owned()]);
    }
    format!("Some([{}])", cells.join(", ")).to_text()
}

pub fn review(question: &Question, run: &Record) -> Checked {
    let given = if let Some(Answer::Numbers(given)) = run.answer() { &given[..] } else { &[] };
    require!(given.len() == DIFFS.len(), Wrong, "fault.wrong");
    let mut nudges = Vec::new();
    for ((diff, given), steps) in iter::zip(DIFFS, given).zip(runs(question.exercise).1) {
        nudges.push(match (given.checked_sub(1), first_wrong_step(question, &steps)) {
            (given, right) if given == right => continue,
            (None, _) => say!("review.missed", diff),
            (Some(step), _) if !(1..=steps.len()).contains(&step) => {
                say!("review.no-such-step", diff, step, last = steps.len())
            }
            (Some(step), Some(right)) if step > right => say!("review.too-late", diff, step),
            (Some(step), _) => say!("review.too-soon", diff, step),
        });
    }
    let (all, Some(nudge)) = (DIFFS.len(), nudges.first()) else { return Ok(()) };
    Err(fault!(Wrong, "review.score", right = all - nudges.len(), all, nudge))
}

/// What to say of a pass, if the exercise is one of these.
pub fn passed(exercise: &Exercise) -> Option<Text> {
    let caught = |all: usize| say!("test.passed", all, right = RIGHT.len());
    match exercise.rules.accepts {
        Accepts::Examples => Some(caught(MISCOUNTING.len())),
        Accepts::Checks => Some(caught(MISCOUNTING.len() + MISWALKING.len())),
        Accepts::Review => Some(say!("review.passed", all = DIFFS.len())),
        _ => None,
    }
}
