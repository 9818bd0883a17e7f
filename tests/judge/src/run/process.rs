//! One life of a program: its pipes, its messages and the way in which it ends.

use std::io::{self, BufRead, BufReader, PipeReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use harness::{Case, Ending, Record, serve, wire};
use mazebook::say;

use crate::trouble::Trouble;

/// How much of what a program prints is kept from the beginning, and from the end.
const KEPT_BYTES: usize = 2000;
/// A program times its own runs, so only the machine can keep it silent for this long.
const MAX_SILENCE: Duration = Duration::from_secs(120);

/// What was printed, and then a run with its microseconds, or none if the output ended.
type Message = (Vec<u8>, Option<(Record, usize)>);

pub struct Process {
    child: Child,
    requests: Sender<(Case, usize)>,
    messages: Receiver<Message>,
    has_ended: bool,
}

impl Process {
    /// Starts the program, and waits until it says that its limits are in force.
    /// None of the learner's code runs before that.
    pub fn start(path: &Path) -> Result<Self> {
        let failed = |errors: &str| Trouble(say!("trouble.start", file = path.display(), errors));
        let process = Self::spawn(path).with_context(|| failed(""))?;
        let (printed, greeting) = process.listen()?;
        ensure!(greeting.is_some(), failed(&String::from_utf8_lossy(&printed)));
        Ok(process)
    }

    fn spawn(path: &Path) -> io::Result<Self> {
        let (output, writer) = io::pipe()?;
        let mut child = Command::new(path)
            .current_dir(path.parent().unwrap_or(path))
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || split_output(output, &sender));
        // Writing has a thread too, so that a program that does not read cannot hold the judge up.
        let (requests, pending) = mpsc::channel();
        let mut input = child.stdin.take().expect("its input is a pipe");
        thread::spawn(move || {
            pending.iter().try_for_each(|request| wire::send(&request, &mut input))
        });
        Ok(Self { child, requests, messages, has_ended: false })
    }

    pub fn send(&self, request: (Case, usize)) {
        // If it has died, the reply will say how.
        _ = self.requests.send(request);
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The next run, with what it printed and how long it took, or else the way the process ended.
    pub fn receive(&mut self) -> Result<(Record, String, Duration)> {
        let (printed, reply) = self.listen()?;
        let printed = String::from_utf8_lossy(&printed).into_owned();
        if let Some((run, micros)) = reply {
            return Ok((run, printed, Duration::from_micros(micros as u64)));
        }
        self.has_ended = true;
        let status = self.child.wait()?;
        ensure!(!was_killed(status), Trouble(say!("trouble.killed", status)));
        // The standard library's last words are the one sign of these that every system gives.
        let before = |words: &str| printed.rfind(words).map(|at| printed[..at].to_owned());
        let (ending, own) = match status.code() {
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
        Ok((Record::bare(ending), own.unwrap_or(printed), Duration::ZERO))
    }

    fn listen(&self) -> Result<Message> {
        match self.messages.recv_timeout(MAX_SILENCE) {
            Err(RecvTimeoutError::Timeout) => {
                bail!(Trouble(say!("trouble.silent", seconds = MAX_SILENCE.as_secs())))
            }
            message => Ok(message.unwrap_or_default()),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Whether it ended on a signal that comes from outside: SIGHUP, SIGINT, SIGKILL or SIGTERM.
#[cfg(unix)]
fn was_killed(status: ExitStatus) -> bool {
    matches!(std::os::unix::process::ExitStatusExt::signal(&status), Some(1 | 2 | 9 | 15))
}

/// Windows does not say.
#[cfg(not(unix))]
fn was_killed(_: ExitStatus) -> bool {
    false
}

/// Splits a program's output into what it printed and the messages in between.
fn split_output(output: PipeReader, sender: &Sender<Message>) {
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
