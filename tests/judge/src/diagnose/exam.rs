//! All of an exercise's questions, and what comes of putting them to a program.

use std::ops::Range;
use std::sync::{Arc, OnceLock};
use std::thread;

use anyhow::Result;
use harness::Case;

use super::failure::Failure;
use super::trial::{MAX_WORK, Trial, hasty_millis};
use crate::catalogue::cases::{CONTEST_MAZES, SMALL_CELLS};
use crate::catalogue::checks::{FaultKind, testing};
use crate::catalogue::exercise::Exercise;
use crate::catalogue::question::Question;
use crate::run::program::Program;
use crate::score::Score;

/// What came of examining a program.
pub enum Outcome {
    /// With what it printed on the first case on which it printed anything.
    Passed {
        cases: usize,
        printed: String,
        score: Option<Score>,
        /// The most that a case took of its time, in percent.
        time_used: usize,
    },
    Failed(Box<Failure>),
}

/// The questions that one seed gives an exercise. Each is worked out once, when first needed.
///
/// The seed's own come last and are no evidence. So code that fails without them gets the same
/// report on every seed.
#[derive(Clone)]
pub struct Exam {
    exercise: &'static Exercise,
    seed: u64,
    paper: Arc<OnceLock<Paper>>,
}

struct Paper {
    cases: Vec<LazyQuestion>,
    /// How many small cases it begins with. They are tried without waiting for the rest to be made.
    small: usize,
    /// The places of the others that every seed has.
    larger: Range<usize>,
}

/// A case, and its question once that has been worked out.
type LazyQuestion = (Case, OnceLock<Arc<Question>>);

impl Exam {
    /// Starts on the questions in the background, so make it before the program is compiled.
    pub fn new(exercise: &'static Exercise, seed: u64) -> Self {
        let exam = Self { exercise, seed, paper: Arc::default() };
        let ahead = exam.clone();
        let is_wanted = |exam: &Self| Arc::strong_count(&exam.paper) > 1;
        thread::spawn(move || ahead.questions().take_while(|_| is_wanted(&ahead)).count());
        exam
    }

    /// Whether `program` is right on the questions that every seed has.
    pub fn passes(&self, program: &mut Program) -> Result<bool> {
        Ok(!has_failed(&self.until_failure(program)?))
    }

    /// Whether it is right on the small ones.
    pub fn begins_well(&self, program: &mut Program) -> Result<bool> {
        Ok(!has_failed(&self.ask(program, 0..self.paper().small)?))
    }

    /// Whether it is right, and if not, why not. `code` is the tokens that it was compiled from.
    pub fn examine(&self, program: &mut Program, code: &[String]) -> Result<Outcome> {
        let mut trials = self.until_failure(program)?;
        if !has_failed(&trials) {
            trials.extend(self.ask(program, trials.len()..self.paper().cases.len())?);
        }
        let Some(first) = trials.iter().position(Trial::failed) else {
            return Ok(self.passed(&trials));
        };
        let is_unfinished = trials[first].kind() == Some(FaultKind::Unfinished);
        // Code that may only have printed or copied too much is about to be tried again.
        let failure = if is_unfinished || trials[first].build_after(program.build).is_some() {
            Failure::unexplained(trials.remove(first))
        } else {
            self.add_small_trials(program, &mut trials)?;
            let tally = testing::tally(trials.iter().map(|trial| (&*trial.question, &trial.run)));
            Failure { tally, ..Failure::explain(program, trials, code)? }
        };
        Ok(Outcome::Failed(Box::new(failure)))
    }

    fn passed(&self, trials: &[Trial]) -> Outcome {
        let printed = trials.iter().map(|trial| &trial.printed).find(|text| !text.is_empty());
        let scored = trials.iter().rev().take(CONTEST_MAZES).map(|it| (&*it.question, &it.run));
        let percent = |it: &Trial| it.time.as_micros() as usize / it.question.millis() / 10;
        Outcome::Passed {
            cases: trials.len(),
            printed: printed.cloned().unwrap_or_default(),
            score: self.exercise.is_scored().then(|| Score::of(&Vec::from_iter(scored))),
            time_used: trials.iter().map(percent).max().unwrap_or(0),
        }
    }

    fn paper(&self) -> &Paper {
        self.paper.get_or_init(|| {
            let mut cases = self.exercise.fixed_cases();
            let small = cases.iter().take_while(|case| case.area() <= SMALL_CELLS).count();
            let larger = small..cases.len();
            cases.extend(self.exercise.seeded_cases(self.seed));
            let cases = cases.into_iter().map(|case| (case, OnceLock::new())).collect();
            Paper { cases, small, larger }
        })
    }

    fn questions(&self) -> impl Iterator<Item = &Arc<Question>> {
        self.paper().cases.iter().map(|(case, question)| {
            question.get_or_init(|| Arc::new(Question::new(self.exercise, case.clone())))
        })
    }

    /// The trials that every seed has, up to the first that fails.
    fn until_failure(&self, program: &mut Program) -> Result<Vec<Trial>> {
        let mut trials = self.ask(program, 0..self.paper().small)?;
        if !has_failed(&trials) {
            trials.extend(self.ask(program, self.paper().larger.clone())?);
        }
        Ok(trials)
    }

    /// The same, for the questions in these `places`.
    fn ask(&self, program: &mut Program, places: Range<usize>) -> Result<Vec<Trial>> {
        let questions = || self.questions().take(places.end).skip(places.start);
        // Sent all at once, they are run while the earlier answers are being checked.
        questions().try_for_each(|question| Trial::begin(program, question, question.millis()))?;
        let trials = through_failure(questions().map(|it| Trial::finish(program, it.clone())))?;
        if has_failed(&trials) {
            program.stop();
            return Ok(trials);
        }
        through_failure(trials.into_iter().map(|trial| trial.with_steps_checked(program)))
    }

    /// Goes on through the small questions, for evidence.
    fn add_small_trials(&self, program: &mut Program, trials: &mut Vec<Trial>) -> Result<()> {
        let (done, mut work) = (trials.len(), 0);
        let has_run_away = trials.last().is_some_and(Trial::ran_away);
        let rest = || self.questions().take(self.paper().small).skip(done);
        rest().try_for_each(|question| Trial::begin(program, question, hasty_millis(question)))?;
        for question in rest() {
            let trial = Trial::finish(program, question.clone())?;
            work += trial.work();
            // In such a hurry, code that is only slow would seem to have a second fault.
            if has_run_away || !trial.ran_out() || trial.case().area() <= 9 {
                trials.push(trial);
            }
            if work > MAX_WORK {
                program.stop();
                break;
            }
        }
        Ok(())
    }
}

fn through_failure(trials: impl Iterator<Item = Result<Trial>>) -> Result<Vec<Trial>> {
    let mut done = Vec::new();
    for trial in trials {
        done.push(trial?);
        if has_failed(&done) {
            break;
        }
    }
    Ok(done)
}

fn has_failed(trials: &[Trial]) -> bool {
    trials.last().is_some_and(Trial::failed)
}
