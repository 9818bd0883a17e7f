//! What the learner's code did with one question, and what was wrong with that.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use harness::{Answer, Case, Ending, Record};
use mazebook::{Point, Step};

use super::models::history::History;
use crate::catalogue::checks::{self, Fault, FaultKind, steps::Misstep};
use crate::catalogue::question::Question;
use crate::run::build::Build;
use crate::run::program::{Program, Reply};

/// How much [`Trial::work`] is spent on gathering evidence, and again on shrinking.
pub const MAX_WORK: usize = 100_000;

/// A question, put to the learner's code and marked.
#[derive(Clone)]
pub struct Trial {
    pub question: Arc<Question>,
    pub run: Record,
    /// The beginning of what the code printed.
    pub printed: String,
    /// The processor time that it took.
    pub time: Duration,
    /// The first step that breaks the rules of the task.
    pub misstep: Option<Misstep>,
    /// Why it failed, if it did.
    pub fault: Option<Fault>,
    history: OnceCell<History>,
}

/// The milliseconds for a case once the verdict is settled, and further runs only explain it.
pub fn hasty_millis(question: &Question) -> usize {
    // One that is run for every fall of the dice cannot be hurried.
    let hurry = if question.case.replays > 0 { 1 } else { 12 };
    question.millis().min(question.millis() / hurry + question.case.area() / 20)
}

impl Trial {
    /// Sends `question` to `program`, which takes it after any that were sent before, and has so
    /// many `millis` of processor time for it.
    pub fn begin(program: &mut Program, question: &Question, millis: usize) -> Result<()> {
        program.send(&question.case, question.steps, millis)
    }

    /// Waits for the run of `question`, which must be the next one due, and marks it.
    pub fn finish(program: &mut Program, question: Arc<Question>) -> Result<Self> {
        Ok(Self::new(question, program.receive()?))
    }

    /// Marks the `reply` to `question`.
    pub fn new(question: Arc<Question>, Reply { run, printed, time, .. }: Reply) -> Self {
        let (fault, misstep) = checks::mark(&question, &run);
        Self { question, run, printed, time, misstep, fault, history: OnceCell::new() }
    }

    /// One question from its sending to its full marking.
    pub(super) fn within(
        program: &mut Program,
        question: Arc<Question>,
        millis: usize,
    ) -> Result<Self> {
        Self::begin(program, &question, millis)?;
        Self::finish(program, question)?.with_steps_checked(program)
    }

    /// Itself, unless it has the right answer by other steps than the expected ones, and those
    /// were not kept. Then it is run again to keep them, so `program` must be idle.
    pub fn with_steps_checked(self, program: &mut Program) -> Result<Self> {
        let Question { exercise, expected, .. } = &*self.question;
        if self.failed() || !exercise.rules.has_verbs || self.run.digest == expected.digest {
            return Ok(self);
        }
        Self::within(program, self.question.in_full().into(), self.question.millis())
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

    /// If it ran out of time on a large case, as it may have done only by printing or by copying:
    /// the build after the `last` that will tell.
    pub fn build_after(&self, last: Build) -> Option<Build> {
        let build = match self.run.ending {
            Ending::OutOfTime { chattering: true, .. } => Build::Optimised,
            Ending::OutOfTime { .. } | Ending::Copied if !self.printed.is_empty() => Build::Silent,
            Ending::OutOfTime { .. } => Build::Metered,
            _ => return None,
        };
        (self.question.is_large() && build > last).then_some(build)
    }

    /// Whether it ran out of time or memory. Which comes first can depend on the machine.
    pub(super) fn ran_out(&self) -> bool {
        matches!(self.kind(), Some(FaultKind::OutOfTime | FaultKind::OutOfMemory))
    }

    /// Whether it had to be stopped.
    pub(super) fn ran_away(&self) -> bool {
        self.ran_out() || matches!(self.kind(), Some(FaultKind::OutOfSteps | FaultKind::OutOfStack))
    }

    /// Roughly what it cost to run, counted without a clock so that every machine stops alike.
    pub(super) fn work(&self) -> usize {
        let restart = match self.kind() {
            _ if self.ran_out() => 12_000,
            Some(FaultKind::OutOfStack | FaultKind::Exit) => 2000,
            _ => 0,
        };
        let answered: usize = self.case().answers.iter().flatten().map(Vec::len).sum();
        self.case().area() + answered + self.run.steps.len() + restart
    }

    /// Whether `answer` would be a right one if the case had this `change`.
    pub(super) fn would_be_right(&self, answer: &Answer, change: impl Fn(&mut Case)) -> bool {
        let mut case = self.case().clone();
        change(&mut case);
        let changed = (case != *self.case()).then(|| Question::new(self.question.exercise, case));
        let run = Record::bare(Ending::Returned(answer.clone()));
        checks::accepts(changed.as_ref().unwrap_or(&self.question), &run)
    }

    /// Whether the sentence of the task that it has broken is the one called `clause`.
    pub(super) fn breaks(&self, clause: &str) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.clauses.first() == Some(&clause))
    }

    pub(super) fn panicked_with(&self, words: &str) -> bool {
        matches!(&self.run.ending, Ending::Panicked(message, _) if message.contains(words))
    }

    /// If it panicked on an index past the end of a slice: the length, and the index.
    pub(super) fn bad_index(&self) -> Option<(usize, usize)> {
        let Ending::Panicked(message, _) = &self.run.ending else { return None };
        let (length, index) =
            message.split_once("the len is ")?.1.split_once(" but the index is ")?;
        length.parse().ok().zip(index.parse().ok())
    }

    /// Each time that a cell was reached, and from where: by the steps, or by an answer that lists them.
    pub(super) fn arrivals(&self) -> Vec<(Point, Point)> {
        if let Some(Answer::Entries(entries)) = self.run.answer() {
            let arrival =
                |&(cell, from): &(Point, Option<usize>)| Some((cell, entries.get(from?)?.0));
            let inside = |&(cell, from): &(Point, Point)| {
                [cell, from].iter().all(|&at| self.case().cells.contains(at))
            };
            return entries.iter().filter_map(arrival).filter(inside).collect();
        }
        let arrival = |step: &Step| match *step {
            Step::Visit { cell, from }
            | Step::Relax { cell, from, .. }
            | Step::Advance { cell, from: Some(from) } => (cell != from).then_some((cell, from)),
            _ => None,
        };
        self.run.steps.iter().filter_map(arrival).collect()
    }

    pub(super) fn history(&self) -> &History {
        self.history.get_or_init(|| History::of(&self.question, &self.run))
    }
}
