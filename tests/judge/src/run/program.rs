//! A compiled exercise, which is started again whenever it has died.

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::Result;
use harness::{Case, Ending, Steps, wire::Request};
use mazebook::{Step, replay::place};

use super::process::Process;
pub use super::process::Reply;
use super::scratch::Scratch;

/// How many bytes a case may print while it is judged.
const PRINTABLE: usize = 1000;

/// A compiled exercise. It runs as a child process, so that its accidents stay its own.
pub struct Program {
    path: PathBuf,
    runtime: Option<PathBuf>,
    process: Option<Process>,
    /// The cases that have been sent and not answered.
    pending: VecDeque<Request>,
    has_exited: bool,
    /// Last, since fields are dropped in order and a running program cannot always be removed.
    _folder: Scratch,
}

impl Program {
    pub(super) fn new(path: PathBuf, runtime: Option<PathBuf>, folder: Scratch) -> Self {
        let pending = VecDeque::new();
        Self { path, runtime, process: None, pending, has_exited: false, _folder: folder }
    }

    /// Gives it `case` to run with `millis` of processor time, after any cases sent before.
    pub fn send(&mut self, case: &Case, steps: Steps, millis: usize) -> Result<()> {
        let request = Request { case: case.clone(), millis, printable: PRINTABLE, steps };
        self.process()?.send(request.clone());
        self.pending.push_back(request);
        Ok(())
    }

    /// Waits for the reply to the next case that is due.
    pub fn receive(&mut self) -> Result<Reply> {
        let mut reply = self.process()?.receive()?;
        if self.process.as_ref().is_some_and(Process::has_ended) {
            self.process = None;
            // Something else may have ended it. The code's own exit will happen again.
            if reply.run.ending == Ending::Exited && !std::mem::replace(&mut self.has_exited, true)
            {
                return self.receive();
            }
        }
        drop_stray_steps(&mut reply, &self.pending.pop_front().expect("a case was sent").case);
        Ok(reply)
    }

    /// Runs `case` alone, so that it can be watched: the reply has every step up to the end,
    /// however that came, and up to `printable` bytes of what was printed between them.
    pub fn trace(&self, case: &Case, millis: usize, printable: usize) -> Result<Reply> {
        let mut process = Process::start(&self.path, self.runtime.as_deref(), printable)?;
        let steps = Steps::Traced.unless_large(case);
        process.send(Request { case: case.clone(), millis, printable, steps });
        let mut reply = process.receive()?;
        drop_stray_steps(&mut reply, case);
        Ok(reply)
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
                let process = none.insert(Process::start(
                    &self.path,
                    self.runtime.as_deref(),
                    2 * PRINTABLE,
                )?);
                self.pending.iter().for_each(|request| process.send(request.clone()));
                process
            }
        })
    }
}

/// Asking about a cell outside the maze is harmless, and the rest of the judge need not know of it.
fn drop_stray_steps(Reply { run, printed_before, .. }: &mut Reply, case: &Case) {
    let is_inside = |&step: &Step| {
        let (cell, from) = place(step);
        case.cells.contains(cell) && case.cells.contains(from.unwrap_or(cell))
    };
    if !run.steps.iter().all(is_inside) {
        for notes in [&mut run.lines, printed_before] {
            let mut steps = run.steps.iter();
            notes.retain(|_| steps.next().is_some_and(is_inside));
        }
        run.steps.retain(is_inside);
    }
}
