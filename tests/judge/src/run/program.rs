//! A compiled exercise, run as a child process so that its accidents stay its own.

use std::io::{self, BufRead, BufReader, PipeReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use harness::{Case, Ending, Run, serve, wire};
use mazebook::{Step, replay::place};

/// How much of what a program prints is kept from the beginning, and from the end.
const KEPT_BYTES: usize = 2000;
/// A program times its own runs. These waits are for one that never gets to do so.
const MAX_START: Duration = Duration::from_secs(3);
const MAX_SILENCE: Duration = Duration::from_secs(120);

/// A program that is started again whenever it has died.
pub struct Program {
    path: PathBuf,
    process: Option<Process>,
}

impl Program {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), process: None }
    }

    /// Gives it `case` to run with `millis` of processor time, after any cases sent before.
    pub fn send(&mut self, case: &Case, millis: usize) -> Result<()> {
        let process = match &mut self.process {
            Some(process) => process,
            none => none.insert(Process::start(&self.path).context("cannot start the exercise")?),
        };
        // If it has died, the reply will say how.
        _ = process.requests.send((case.clone(), millis));
        Ok(())
    }

    /// Waits for the run of `case`, which must be the next one due, and for what it printed.
    pub fn receive(&mut self, case: &Case) -> (Run, String) {
        let mut process = self.process.take().expect("a case was sent");
        if !process.has_greeted
            && let Err((_, printed)) = process.reply(MAX_START)
        {
            return (Run::bare(Ending::Unjudged), printed);
        }
        match process.reply(MAX_SILENCE) {
            Ok((mut run, printed)) => {
                process.has_greeted = true;
                self.process = Some(process);
                drop_stray_steps(&mut run, case);
                (run, printed)
            }
            Err(ended) => ended,
        }
    }

    /// Forgets the cases that have not been answered.
    pub fn stop(&mut self) {
        self.process = None;
    }
}

/// Asking about a cell outside the maze is harmless, and the rest of the judge need not know of it.
fn drop_stray_steps(run: &mut Run, case: &Case) {
    let is_sound = |&step: &Step| {
        let (cell, from) = place(step);
        case.cells.contains(cell) && case.cells.contains(from.unwrap_or(cell))
    };
    if !run.steps.iter().all(is_sound) {
        let steps = run.steps.iter().copied().zip(run.lines.iter().copied());
        (run.steps, run.lines) = steps.filter(|(step, _)| is_sound(step)).unzip();
    }
}

/// What was printed, and then a run, or none if the output ended.
type Message = (Vec<u8>, Option<Run>);

struct Process {
    child: Child,
    requests: Sender<(Case, usize)>,
    messages: Receiver<Message>,
    /// Whether it has said that its limits are in force.
    has_greeted: bool,
}

impl Process {
    fn start(path: &Path) -> io::Result<Self> {
        let (output, writer) = io::pipe()?;
        let mut child = Command::new(path)
            .current_dir(path.parent().unwrap_or(path))
            .envs([(serve::JUDGED, "1"), ("RUST_BACKTRACE", "0")])
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || listen(output, &sender));
        // Writing has a thread too, so that a program that does not read cannot hold the judge up.
        let (requests, pending) = mpsc::channel();
        let mut input = child.stdin.take().expect("its input is a pipe");
        thread::spawn(move || {
            pending.iter().try_for_each(|request| wire::send(&request, &mut input))
        });
        Ok(Self { child, requests, messages, has_greeted: false })
    }

    /// The next run, or as an error the way in which the process ended.
    fn reply(&mut self, patience: Duration) -> Result<(Run, String), (Run, String)> {
        let (printed, run) = match self.messages.recv_timeout(patience) {
            Ok((printed, run)) => (String::from_utf8_lossy(&printed).into_owned(), run),
            Err(RecvTimeoutError::Disconnected) => (String::new(), None),
            Err(RecvTimeoutError::Timeout) => {
                return Err((Run::bare(Ending::OutOfTime { hoarding: false }), String::new()));
            }
        };
        if let Some(run) = run {
            return Ok((run, printed));
        }
        // The standard library's last words are the one sign of these that every system gives.
        let before = |words: &str| printed.rfind(words).map(|at| printed[..at].to_owned());
        let (ending, own) = match self.child.wait().ok().and_then(|status| status.code()) {
            Some(serve::OUT_OF_TIME) => (Ending::OutOfTime { hoarding: false }, None),
            Some(serve::OUT_OF_TIME_HOARDING) => (Ending::OutOfTime { hoarding: true }, None),
            _ if printed.contains("has overflowed its stack") => {
                (Ending::OutOfStack, before("\nthread '"))
            }
            _ if printed.contains("memory allocation of") => {
                (Ending::OutOfMemory, before("memory allocation of"))
            }
            _ => (Ending::Exited, None),
        };
        Err((Run::bare(ending), own.unwrap_or(printed)))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Splits a program's output into what it printed and the messages in between.
fn listen(output: PipeReader, sender: &Sender<Message>) {
    let mut output = BufReader::with_capacity(1 << 16, output);
    loop {
        let mut printed = Vec::new();
        let has_mark = loop {
            let mut chunk = io::Read::take(&mut output, KEPT_BYTES as u64);
            if chunk.read_until(wire::MARK[3], &mut printed).unwrap_or(0) == 0 {
                break false;
            }
            if printed.ends_with(&wire::MARK) {
                printed.truncate(printed.len() - wire::MARK.len());
                break true;
            }
            if printed.len() > 2 * KEPT_BYTES {
                printed.drain(KEPT_BYTES..printed.len() - KEPT_BYTES);
            }
        };
        let run = if has_mark { wire::receive(&mut output).ok() } else { None };
        let is_over = run.is_none();
        if sender.send((printed, run)).is_err() || is_over {
            return;
        }
    }
}
