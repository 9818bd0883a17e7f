//! Where every exercise stands, worked out from the files each time.

use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

use anyhow::Result;

use crate::{Course, EXERCISES, Exercise, Verdict};

/// A verdict for each exercise, in the order of the book.
pub struct Progress(pub Vec<(&'static Exercise, Verdict)>);

impl Progress {
    /// The learner's progress.
    pub fn of(course: &Course) -> Result<Self> {
        Self::by(|exercise| course.verdict(exercise))
    }

    /// Calls `judge` for every exercise, on as many threads as there are processors.
    pub fn by(judge: impl Fn(&'static Exercise) -> Result<Verdict> + Sync) -> Result<Self> {
        let mut verdicts: Vec<_> = EXERCISES.iter().map(|_| Ok(Verdict::NotStarted)).collect();
        let jobs = Mutex::new(EXERCISES.iter().zip(&mut verdicts));
        let take = || jobs.lock().expect("taking a job does not panic").next();
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
                scope.spawn(|| {
                    while let Some((exercise, verdict)) = take() {
                        *verdict = judge(exercise);
                    }
                });
            }
        });
        let paired =
            EXERCISES.iter().zip(verdicts).map(|(exercise, verdict)| Ok((exercise, verdict?)));
        paired.collect::<Result<_>>().map(Self)
    }

    /// How many have passed.
    pub fn done(&self) -> usize {
        self.0.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Passed { .. })).count()
    }

    /// The first exercise that fails, or else the first that is not started.
    pub fn next(&self) -> Option<&(&'static Exercise, Verdict)> {
        let failing = self.0.iter().find(|(_, verdict)| matches!(verdict, Verdict::Failed { .. }));
        failing.or(self.0.iter().find(|(_, verdict)| *verdict == Verdict::NotStarted))
    }

    /// "N of M done", and the next step.
    pub fn summary(&self) -> String {
        let advice = match self.next() {
            None => "That is all of them. Well done!".to_owned(),
            Some((exercise, Verdict::NotStarted)) => {
                format!("Next: open {}, and run `cargo learn watch`.", exercise.file())
            }
            Some((exercise, _)) => {
                format!(
                    "Next: mend {}. `cargo learn hint {}` may help.",
                    exercise.file(),
                    exercise.name
                )
            }
        };
        format!("{} of {} done. {advice}", self.done(), self.0.len())
    }
}
