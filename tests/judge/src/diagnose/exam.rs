//! All of an exercise's questions, and what comes of putting them to a program.

use std::sync::{Arc, OnceLock};
use std::thread;

use anyhow::Result;
use harness::Case;

use super::evidence::Diagnosis;
use super::mistakes::MISTAKES;
use super::shrink::shrink;
use super::trial::{MAX_WORK, Trial};
use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::Exercise;
use crate::catalogue::question::Question;
use crate::run::program::Program;

/// What came of examining a program.
pub enum Outcome {
    /// With what it printed on the first case on which it printed anything.
    Passed {
        cases: usize,
        printed: String,
    },
    Failed(Box<Failure>),
}

/// The smallest run found that shows a fault, and the mistake behind it if that is certain.
pub struct Failure {
    pub trial: Trial,
    pub diagnosis: Option<Diagnosis>,
}

/// The questions that one seed gives an exercise. Each is worked out once, when first needed.
#[derive(Clone)]
pub struct Exam {
    exercise: &'static Exercise,
    seed: u64,
    cases: Arc<OnceLock<Vec<Entry>>>,
}

type Entry = (Case, OnceLock<Arc<Question>>);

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

    /// The same, and if not, why not.
    pub fn examine(&self, program: &mut Program) -> Result<Outcome> {
        let mut trials = self.until_failure(program)?;
        let Some(first) = trials.iter().position(Trial::failed) else {
            let printed = trials.iter().map(|trial| &trial.printed).find(|text| !text.is_empty());
            let printed = printed.cloned().unwrap_or_default();
            return Ok(Outcome::Passed { cases: trials.len(), printed });
        };
        if trials[first].kind() == Some(FaultKind::Unfinished) {
            let trial = trials.remove(first);
            return Ok(Outcome::Failed(Box::new(Failure { trial, diagnosis: None })));
        }
        self.add_small_trials(program, &mut trials)?;
        let diagnosis = Diagnosis::of(&MISTAKES, &trials);
        let shows_it = |trial: &Trial| diagnosis.is_none_or(|diagnosis| diagnosis.explains(trial));
        // A wrong answer persuades more than a wrong step. With no diagnosis, the first failure stands.
        let examples =
            (first..trials.len()).filter(|&at| diagnosis.is_some() && shows_it(&trials[at]));
        let best = examples.min_by_key(|&at| {
            (
                matches!(trials[at].kind(), Some(FaultKind::Steps | FaultKind::OutOfSteps)),
                trials[at].case().area(),
            )
        });
        let trial = shrink(program, trials.swap_remove(best.unwrap_or(first)), shows_it)?;
        Ok(Outcome::Failed(Box::new(Failure { trial, diagnosis })))
    }

    fn cases(&self) -> &[Entry] {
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
        self.cases().iter().take_while(|(case, _)| case.area() <= 256).count()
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
        let mut work = 0;
        for question in self.questions().take(self.small()).skip(trials.len()) {
            let trial = Trial::hasty(program, question.clone())?;
            work += trial.work();
            trials.push(trial);
            if work > MAX_WORK {
                break;
            }
        }
        Ok(())
    }
}
