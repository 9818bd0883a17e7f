//! What the learner's code did with one question, and what was wrong with that.

use std::sync::Arc;

use anyhow::Result;
use harness::{Case, Ending, Run};

use crate::catalogue::checks::{self, Fault, Kind, steps::Misstep};
use crate::catalogue::question::Question;
use crate::run::program::{Program, Reply};

/// Processor time for one case, in milliseconds: hundreds of times what a small one needs, and
/// tens of times what a large one does.
const SMALL_MILLIS: usize = 500;
const LARGE_MILLIS: usize = 1500;
/// Once a program has failed, its verdict is settled, and further runs only explain it.
const HASTY_MILLIS: usize = 20;
/// How much [`Trial::work`] is spent on gathering evidence, and again on shrinking.
pub const MAX_WORK: usize = 100_000;

/// A question, put to the learner's code and marked.
pub struct Trial {
    pub question: Arc<Question>,
    pub run: Run,
    /// The beginning of what the code printed.
    pub printed: String,
    /// The first step that breaks the rules of the task.
    pub misstep: Option<Misstep>,
    /// Why it failed, if it did.
    pub fault: Option<Fault>,
}

impl Trial {
    /// Sends `question` to `program`, which takes it after any that were sent before.
    pub fn begin(program: &mut Program, question: &Question) -> Result<()> {
        program.send(&question.case, if question.is_large() { LARGE_MILLIS } else { SMALL_MILLIS })
    }

    /// A trial with little time, for explaining a failure.
    pub(super) fn hasty(program: &mut Program, question: Arc<Question>) -> Result<Self> {
        program.send(&question.case, HASTY_MILLIS + question.case.area() / 10)?;
        Self::finish(program, question)
    }

    /// Waits for the run of `question`, which must be the next one due, and marks it.
    pub fn finish(program: &mut Program, question: Arc<Question>) -> Result<Self> {
        let Reply { run, printed, .. } = program.receive()?;
        let rules = &question.exercise.rules;
        let is_traced = !question.expected.steps.is_empty() && !question.has_odd_ends();
        let misstep = rules.steps.filter(|_| is_traced).and_then(|check| check(&question, &run));
        let is_endless = run.ending == Ending::OutOfSteps;
        let misstep =
            misstep.or_else(|| is_endless.then(|| checks::steps::repeated(&question, &run))?);
        let fault = checks::ending(&run.ending).and_then(|()| (rules.answer)(&question, &run));
        let by_steps = || Fault::new(Kind::Steps, "The answer is right, but a step is not.");
        let fault = fault.err().or_else(|| misstep.is_some().then(by_steps));
        Ok(Self { question, run, printed, misstep, fault })
    }

    pub fn case(&self) -> &Case {
        &self.question.case
    }

    pub fn kind(&self) -> Option<Kind> {
        self.fault.as_ref().map(|fault| fault.kind)
    }

    pub fn failed(&self) -> bool {
        self.fault.is_some()
    }

    /// Whether it got as far as an answer, right or wrong.
    pub fn answered(&self) -> bool {
        self.run.answer().is_some()
    }

    /// Whether it ran out of time on a large maze while printing, which may be all that it did wrong.
    pub fn may_have_printed_too_long(&self) -> bool {
        matches!(self.run.ending, Ending::OutOfTime { .. })
            && self.question.is_large()
            && !self.printed.is_empty()
    }

    /// Whether it had to be stopped.
    pub fn ran_away(&self) -> bool {
        matches!(self.kind(), Some(Kind::Endless | Kind::Runaway | Kind::Overflow))
    }

    /// Roughly what it cost to run, counted without a clock so that every machine stops alike.
    pub fn work(&self) -> usize {
        let restart = match self.kind() {
            Some(Kind::Runaway) => 10_000,
            Some(Kind::Overflow | Kind::Exit) => 2000,
            _ => 0,
        };
        self.case().area() + self.run.steps.len() + restart
    }

    /// The message of its panic, or nothing.
    pub fn panic_message(&self) -> &str {
        match &self.run.ending {
            Ending::Panicked(message, _) => message,
            _ => "",
        }
    }
}
