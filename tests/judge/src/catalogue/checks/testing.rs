//! Checks of a learner's tests: they must pass every right search, and catch every wrong one.

use std::iter;

use harness::testing::DIFFS;
use harness::{Answer, Case, Ending, Record};
use mazebook::words::{Text, ToText};
use mazebook::{Grid, Path, Point, say};

use super::fault::{Checked, Finding, fault, require};
use super::{panics, paths};
use crate::catalogue::cases::flat;
use crate::catalogue::exercise::{Accepts, Exercise};
use crate::catalogue::question::Question;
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
            let (start, goal) = (maze.start(), maze.goal());
            let row = |row: &[u8]| format!("    {}\n", String::from_utf8_lossy(row));
            let maze = String::from_iter(lettered(&flat(maze)).rows().map(row));
            return Err(
                fault!(Strict: "right", "examples.unfair", number, expected, given, start, goal, maze),
            );
        }
    }
    let passes = |search| examples.iter().all(|(maze, expected)| moves(search, maze) == *expected);
    let escaped = Vec::from_iter(MISCOUNTING.into_iter().filter(|&(_, search)| passes(search)));
    let Some((name, _)) = escaped.first() else { return Ok(()) };
    let (all, nudge) = (MISCOUNTING.len(), say!(&format!("nudge.{name}")));
    let tally = say!("test.caught", caught = all - escaped.len(), all);
    Err(fault!(Lenient, "examples.escaped", tally, nudge))
}

/// The cells of `case`, with a letter on each end that is open.
pub fn lettered(case: &Case) -> Grid<u8> {
    let mut cells = case.cells.clone();
    for (end, letter) in [(case.goal, b'G'), (case.start, b'S')] {
        case.is_open(end).then(|| cells[end] = letter);
    }
    cells
}

/// One search's answer, and what became of it.
pub struct Tested<'a> {
    pub answer: &'a Option<Path>,
    /// What is wrong with the answer, if anything is.
    pub flaw: Option<Finding>,
    /// How the learner's test failed on it, if it did.
    pub panic: Option<&'a Ending>,
}

/// An entry for each search, the right ones first. There is none if the test did not finish.
pub fn tested<'a>(question: &'a Question, run: &'a Record) -> Vec<Tested<'a>> {
    let Some(Answer::Checks(panics)) = run.answer() else { return Vec::new() };
    let entry = |(answer, panic): (&'a Option<Path>, &'a Option<Ending>)| Tested {
        answer,
        flaw: flaw(question, answer),
        panic: panic.as_ref(),
    };
    iter::zip(&question.case.answers, panics).map(entry).collect()
}

fn flaw(question: &Question, answer: &Option<Path>) -> Option<Finding> {
    let case = &question.case;
    match answer.iter().flatten().find(|&&cell| !case.is_open(cell)) {
        Some(&cell) if case.cells.contains(cell) => Some(fault!(Illegal, "checks.wall", cell)),
        Some(cell) => Some(fault!(Illegal, "checks.outside", cell)),
        None => {
            let run = Record::bare(Ending::Returned(answer.clone().into()));
            paths::a_best_path(question, &run).err()
        }
    }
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
            (Some(Finding { text: flaw, .. }), None) => {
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
fn shown(answer: &Option<Path>) -> Text {
    let Some(path) = answer else { return "None".to_text() };
    let mut cells = Vec::from_iter(path.iter().map(Point::to_string));
    if cells.len() > 8 {
        cells.splice(5..cells.len() - 2, ["…".to_owned()]);
    }
    format!("Some([{}])", cells.join(", ")).to_text()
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
