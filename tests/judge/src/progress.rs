//! Where every exercise stands, worked out from the learner's files.
//!
//! So that this is quick, the last status of each file is kept. A failure is kept only for the
//! list: whoever asks for a verdict on it gets a fresh one.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use mazebook::say;
use mazebook::words::Text;

use crate::catalogue::EXERCISES;
use crate::catalogue::exercise::Exercise;
use crate::judging::{FOLDER, Judge};
use crate::parallel;
use crate::replay::Compiled;
use crate::verdict::{Status, Verdict};

/// The status of each exercise, in the order of the book.
pub struct Progress(pub Vec<(&'static Exercise, Status)>);

impl Progress {
    /// The learner's progress.
    pub fn of(judge: &Judge) -> Result<Self> {
        let pairs = parallel::map(EXERCISES, |exercise| Ok((exercise, judge.status(exercise)?)));
        pairs.into_iter().collect::<Result<_>>().map(Self)
    }

    /// How many have passed.
    pub fn done(&self) -> usize {
        self.0.iter().filter(|(_, status)| *status == Status::Passed).count()
    }

    /// The first exercise that fails, or else the first that is not started.
    pub fn next(&self) -> Option<(&'static Exercise, Status)> {
        let first = |wanted| self.0.iter().copied().find(|&(_, status)| status == wanted);
        first(Status::Failed).or(first(Status::NotStarted))
    }

    /// "N of M done", and the next step.
    pub fn summary(&self) -> Text {
        let (done, all) = (self.done(), self.0.len());
        match self.next() {
            None => say!("progress.finished", done, all),
            Some((next, Status::Failed)) => {
                say!("progress.mend", done, all, file = next.file(), name = next.name)
            }
            Some((next, _)) => say!("progress.open", done, all, file = next.file()),
        }
    }
}

impl Judge {
    /// A fresh verdict on the learner's file.
    pub fn check(&self, exercise: &'static Exercise) -> Result<Verdict> {
        Ok(self.check_and_keep(exercise)?.0)
    }

    /// The same, with the code ready to run again if it compiles.
    pub fn check_and_keep(
        &self,
        exercise: &'static Exercise,
    ) -> Result<(Verdict, Option<Compiled>)> {
        let source = self.course.source(exercise)?;
        let starter = self.course.answer(exercise, "starter")?;
        // A starter with nothing to fill in has a bug to find, and its verdict is the first clue.
        if starter.contains("todo!()") && !crate::source::differs(&source, &starter) {
            return Ok((self.not_started(exercise), None));
        }
        let (verdict, compiled) = self.attempt(exercise, &source)?;
        let note = format!("{} {:?}", self.fingerprint(&source)?, verdict.status);
        // The note only saves time.
        _ = fs::create_dir_all(self.notes())
            .and_then(|()| fs::write(self.notes().join(exercise.name), note));
        Ok((verdict, compiled))
    }

    /// The status of the learner's file, which is judged only if it has not been before.
    pub fn status(&self, exercise: &'static Exercise) -> Result<Status> {
        match self.known_status(exercise)? {
            Some(status) => Ok(status),
            None => Ok(self.check(exercise)?.status),
        }
    }

    /// The status of the learner's file, if it is known without judging.
    pub fn known_status(&self, exercise: &Exercise) -> Result<Option<Status>> {
        let Some(source) = self.course.own_work(exercise)? else {
            return Ok(Some(Status::NotStarted));
        };
        let note = fs::read_to_string(self.notes().join(exercise.name)).unwrap_or_default();
        let fingerprint = self.fingerprint(&source)?;
        let statuses = [Status::Passed, Status::Failed];
        Ok(statuses.into_iter().find(|status| note == format!("{fingerprint} {status:?}")))
    }

    fn notes(&self) -> PathBuf {
        self.course.path(FOLDER).join("progress")
    }
}
