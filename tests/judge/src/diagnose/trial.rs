//! What the learner's code did with one question, and what was wrong with that.

use std::sync::Arc;

use anyhow::Result;
use harness::{Case, Ending, Record};

use crate::catalogue::checks::{self, Fault, FaultKind, steps::Misstep};
use crate::catalogue::question::Question;
use crate::run::program::{Program, Reply};

/// Once a program has failed, its verdict is settled, and further runs only explain it.
const HASTY_MILLIS: usize = 20;
/// How much [`Trial::work`] is spent on gathering evidence, and again on shrinking.
pub const MAX_WORK: usize = 100_000;

/// A question, put to the learner's code and marked.
pub struct Trial {
    pub question: Arc<Question>,
    pub run: Record,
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
        program.send(&question.case, question.millis())
    }

    /// A trial with little time, for explaining a failure.
    pub(super) fn hasty(program: &mut Program, question: Arc<Question>) -> Result<Self> {
        program.send(&question.case, HASTY_MILLIS + question.case.area() / 10)?;
        Self::finish(program, question)
    }

    /// Waits for the run of `question`, which must be the next one due, and marks it.
    pub fn finish(program: &mut Program, question: Arc<Question>) -> Result<Self> {
        let Reply { run, printed, .. } = program.receive()?;
        let (fault, misstep) = checks::mark(&question, &run);
        Ok(Self { question, run, printed, misstep, fault })
    }

    pub fn case(&self) -> &Case {
        &self.question.case
    }

    pub fn kind(&self) -> Option<FaultKind> {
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
        use FaultKind::{OutOfMemory, OutOfStack, OutOfSteps, OutOfTime};
        matches!(self.kind(), Some(OutOfSteps | OutOfTime | OutOfMemory | OutOfStack))
    }

    /// Roughly what it cost to run, counted without a clock so that every machine stops alike.
    pub fn work(&self) -> usize {
        let restart = match self.kind() {
            Some(FaultKind::OutOfTime | FaultKind::OutOfMemory) => 10_000,
            Some(FaultKind::OutOfStack | FaultKind::Exit) => 2000,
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
