//! All of an exercise's questions, and what comes of putting them to a program.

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
    },
    Failed(Box<Failure>),
}

/// The questions that one seed gives an exercise. Each is worked out once, when first needed.
#[derive(Clone)]
pub struct Exam {
    exercise: &'static Exercise,
    seed: u64,
    cases: Arc<OnceLock<Vec<LazyQuestion>>>,
}

/// A case, and its question once that has been worked out.
type LazyQuestion = (Case, OnceLock<Arc<Question>>);

impl Exam {
    /// Starts on the questions in the background, so make it before the program is compiled.
    pub fn new(exercise: &'static Exercise, seed: u64) -> Self {
        let exam = Self { exercise, seed, cases: Arc::default() };
        let ahead = exam.clone();
        let is_wanted = |exam: &Self| Arc::strong_count(&exam.cases) > 1;
        thread::spawn(move || ahead.questions().take_while(|_| is_wanted(&ahead)).count());
        exam
    }

    /// Whether `program` is right on every question.
    pub fn passes(&self, program: &mut Program) -> Result<bool> {
        Ok(!self.until_failure(program)?.last().is_some_and(Trial::failed))
    }

    /// The same, and if not, why not. `code` is the tokens that it was compiled from.
    pub fn examine(&self, program: &mut Program, code: &[String]) -> Result<Outcome> {
        let mut trials = self.until_failure(program)?;
        let Some(first) = trials.iter().position(Trial::failed) else {
            let printed = trials.iter().map(|trial| &trial.printed).find(|text| !text.is_empty());
            let printed = printed.cloned().unwrap_or_default();
            let scored = trials.iter().rev().take(CONTEST_MAZES).map(|it| (&*it.question, &it.run));
            let score = self.exercise.is_scored().then(|| Score::of(&Vec::from_iter(scored)));
            return Ok(Outcome::Passed { cases: trials.len(), printed, score });
        };
        let is_unfinished = trials[first].kind() == Some(FaultKind::Unfinished);
        // Code that only printed too much is about to be tried again without its printing.
        let failure = if is_unfinished || trials[first].may_have_printed_too_long() {
            Failure::unexplained(trials.remove(first))
        } else {
            self.add_small_trials(program, &mut trials)?;
            let tally = testing::tally(trials.iter().map(|trial| (&*trial.question, &trial.run)));
            Failure { tally, ..Failure::explain(program, trials, code)? }
        };
        Ok(Outcome::Failed(Box::new(failure)))
    }

    fn cases(&self) -> &[LazyQuestion] {
        self.cases.get_or_init(|| {
            let cases = self.exercise.cases(self.seed);
            cases.into_iter().map(|case| (case, OnceLock::new())).collect()
        })
    }

    fn questions(&self) -> impl Iterator<Item = &Arc<Question>> {
        self.cases().iter().map(|(case, question)| {
            question.get_or_init(|| Arc::new(Question::new(self.exercise, case.clone())))
        })
    }

    /// How many small cases it begins with. They are tried without waiting for the rest to be made.
    fn small(&self) -> usize {
        self.cases().iter().take_while(|(case, _)| case.area() <= SMALL_CELLS).count()
    }

    /// The trials up to the first that fails.
    fn until_failure(&self, program: &mut Program) -> Result<Vec<Trial>> {
        let mut trials = Vec::new();
        for end in [self.small(), self.cases().len()] {
            let done = trials.len();
            let batch = || self.questions().take(end).skip(done);
            // Sent all at once, they are run while the earlier answers are being checked.
            batch().try_for_each(|question| Trial::begin(program, question))?;
            for question in batch() {
                trials.push(Trial::finish(program, question.clone())?);
                if trials.last().is_some_and(Trial::failed) {
                    program.stop();
                    return Ok(trials);
                }
            }
        }
        Ok(trials)
    }

    /// Goes on through the small questions, for evidence.
    fn add_small_trials(&self, program: &mut Program, trials: &mut Vec<Trial>) -> Result<()> {
        let (done, mut work) = (trials.len(), 0);
        let has_run_away = trials.last().is_some_and(Trial::ran_away);
        let rest = || self.questions().take(self.small()).skip(done);
        rest().try_for_each(|question| program.send(&question.case, hasty_millis(question)))?;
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
