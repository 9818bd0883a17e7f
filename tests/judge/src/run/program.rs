//! A compiled exercise, which is started again whenever it has died.

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::Result;
use harness::serve::STACK_BYTES;
use harness::{Case, Ending, Steps, wire::Request};
use mazebook::{Step, replay::place};

use super::build::Build;
use super::process::Process;
pub use super::process::Reply;
use super::runtime;
use super::scratch::Scratch;
use crate::catalogue::cases::SMALL_CELLS;
use crate::catalogue::exercise::Exercise;

/// How many bytes a case may print while it is judged.
const PRINTABLE: usize = 1000;

/// A compiled exercise. It runs as a child process, so that its accidents stay its own.
pub struct Program {
    path: PathBuf,
    runtime: Option<PathBuf>,
    pub build: Build,
    stack_bytes: usize,
    bytes_for_calls: usize,
    /// Whether it has overflowed even the largest stack on a small case.
    is_bottomless: bool,
    process: Option<Process>,
    /// The cases that have been sent and not answered.
    pending: VecDeque<Request>,
    has_exited: bool,
    /// Last, since fields are dropped in order and a running program cannot always be removed.
    _folder: Scratch,
}

impl Program {
    pub(super) fn new(
        exercise: &Exercise,
        build: Build,
        path: PathBuf,
        runtime: Option<PathBuf>,
        folder: Scratch,
    ) -> Self {
        Self {
            path,
            runtime,
            build,
            stack_bytes: exercise.stack_bytes(),
            bytes_for_calls: exercise.stack_bytes(),
            is_bottomless: false,
            process: None,
            pending: VecDeque::new(),
            has_exited: false,
            _folder: folder,
        }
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
        let request = self.pending.pop_front().expect("a case was sent");
        if self.grows_stack(&request, &reply)? {
            self.pending.push_front(request);
            return self.receive();
        }
        drop_stray_steps(&mut reply, &request.case);
        Ok(reply)
    }

    /// Runs `case` alone, so that it can be watched: the reply has every step up to the end,
    /// however that came, and up to `printable` bytes of what was printed between them.
    pub fn trace(&mut self, case: &Case, millis: usize, printable: usize) -> Result<Reply> {
        let steps = Steps::Traced.unless_large(case);
        let request = Request { case: case.clone(), millis, printable, steps };
        let mut reply = self.alone(&request, self.stack_bytes)?;
        if self.grows_stack(&request, &reply)? {
            return self.trace(case, millis, printable);
        }
        drop_stray_steps(&mut reply, case);
        Ok(reply)
    }

    /// Forgets the cases that have not been answered.
    pub fn stop(&mut self) {
        self.process = None;
        self.pending.clear();
    }

    /// Makes room on the stack if the `reply` shows that it holds large arrays, and says whether it has.
    /// Those overflow it on a small case, where calls can only if they never end.
    fn grows_stack(&mut self, request: &Request, reply: &Reply) -> Result<bool> {
        let overflows = |reply: &Reply| reply.run.ending == Ending::OutOfStack;
        let may_grow = self.stack_bytes < STACK_BYTES && !self.is_bottomless;
        if !may_grow || !overflows(reply) || request.case.area() > SMALL_CELLS {
            return Ok(false);
        }
        self.is_bottomless = overflows(&self.alone(request, STACK_BYTES)?);
        if self.is_bottomless {
            return Ok(false);
        }
        // Whatever the arrays did not need would be room to recurse in.
        let (mut short, mut enough) = (self.stack_bytes, STACK_BYTES);
        while enough - short > self.bytes_for_calls / 4 {
            let size = short.midpoint(enough);
            *if overflows(&self.alone(request, size)?) { &mut short } else { &mut enough } = size;
        }
        (self.stack_bytes, self.process) = (STACK_BYTES.min(short + self.bytes_for_calls), None);
        Ok(true)
    }

    fn alone(&self, request: &Request, stack_bytes: usize) -> Result<Reply> {
        // However little it may print, its last words say how it ended.
        let mut process = self.start(stack_bytes, request.printable.max(PRINTABLE))?;
        process.send(request.clone());
        process.receive()
    }

    fn process(&mut self) -> Result<&mut Process> {
        if self.process.is_none() {
            let process = self.start(self.stack_bytes, 2 * PRINTABLE)?;
            self.pending.iter().for_each(|request| process.send(request.clone()));
            self.process = Some(process);
        }
        Ok(self.process.as_mut().expect("it has been started"))
    }

    fn start(&self, stack_bytes: usize, kept: usize) -> Result<Process> {
        let mut command = runtime::command(&self.path, self.runtime.as_deref());
        command.arg(stack_bytes.to_string()).current_dir(self.path.with_file_name(""));
        Process::start(command, kept)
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
