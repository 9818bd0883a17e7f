//! A compiled exercise, which is started again whenever it has died.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use harness::{Case, Ending, Record};
use mazebook::{Step, replay::place};

use super::process::Process;
use super::scratch::Scratch;

/// What came back for one case.
pub struct Reply {
    pub run: Record,
    /// The beginning and the end of what the code printed.
    pub printed: String,
    /// The processor time that it took. Zero if it did not live to say.
    #[allow(dead_code)]
    pub time: Duration,
}

/// A compiled exercise. It runs as a child process, so that its accidents stay its own.
pub struct Program {
    path: PathBuf,
    process: Option<Process>,
    /// The cases that have been sent and not answered, each with its time in milliseconds.
    pending: VecDeque<(Case, usize)>,
    has_exited: bool,
    /// Last, since fields are dropped in order and a running program cannot always be removed.
    _folder: Scratch,
}

impl Program {
    pub(super) fn new(path: PathBuf, folder: Scratch) -> Self {
        Self { path, process: None, pending: VecDeque::new(), has_exited: false, _folder: folder }
    }

    /// Gives it `case` to run with `millis` of processor time, after any cases sent before.
    pub fn send(&mut self, case: &Case, millis: usize) -> Result<()> {
        self.process()?.send((case.clone(), millis));
        self.pending.push_back((case.clone(), millis));
        Ok(())
    }

    /// Waits for the reply to the next case that is due.
    pub fn receive(&mut self) -> Result<Reply> {
        let (mut run, printed, time) = self.process()?.receive()?;
        if self.process.as_ref().is_some_and(Process::has_ended) {
            self.process = None;
            // Something else may have ended it. The code's own exit will happen again.
            if run.ending == Ending::Exited && !std::mem::replace(&mut self.has_exited, true) {
                return self.receive();
            }
        }
        let (case, _) = self.pending.pop_front().expect("a case was sent");
        drop_stray_steps(&mut run, &case);
        Ok(Reply { run, printed, time })
    }

    /// Forgets the cases that have not been answered.
    pub fn stop(&mut self) {
        self.process = None;
        self.pending.clear();
    }

    fn process(&mut self) -> Result<&mut Process> {
        Ok(match &mut self.process {
            Some(process) => process,
            none => {
                let process = none.insert(Process::start(&self.path)?);
                self.pending.iter().for_each(|request| process.send(request.clone()));
                process
            }
        })
    }
}

/// Asking about a cell outside the maze is harmless, and the rest of the judge need not know of it.
fn drop_stray_steps(run: &mut Record, case: &Case) {
    let is_sound = |&step: &Step| {
        let (cell, from) = place(step);
        case.cells.contains(cell) && case.cells.contains(from.unwrap_or(cell))
    };
    if !run.steps.iter().all(is_sound) {
        let steps = run.steps.iter().copied().zip(run.lines.iter().copied());
        (run.steps, run.lines) = steps.filter(|(step, _)| is_sound(step)).unzip();
    }
}
