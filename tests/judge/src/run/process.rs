//! One life of a program: its pipes, its messages and the way in which it ends.

use std::io::{self, BufRead, BufReader, PipeReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use harness::serve::{CHATTERING, HOARDING, OUT_OF_TIME};
use harness::wire::{self, Message, Request};
use harness::{Ending, Record};
use mazebook::say;

use crate::trouble::Trouble;

/// A program times its own runs, so only the machine can keep it silent for this long.
const MAX_SILENCE: Duration = Duration::from_secs(120);

/// What came back for one case.
pub struct Reply {
    /// How it ended, and the steps that it took.
    pub run: Record,
    /// What the code printed, or the beginning and the end of it.
    pub printed: String,
    /// For each step of a traced case, how many bytes of that came before it.
    pub printed_before: Vec<usize>,
    /// The processor time that it took, on the standard computer. Zero if it did not live to say.
    pub time: Duration,
}

/// What was printed, and then a message, or none if the output ended.
type Output = (Vec<u8>, Option<Message>);

pub struct Process {
    child: Child,
    requests: Sender<Request>,
    messages: Receiver<Output>,
    has_ended: bool,
}

impl Process {
    /// Starts the program, and waits until it says that its limits are in force.
    /// Of what it prints between two messages, the first and the last `kept` bytes are kept.
    pub fn start(command: Command, kept: usize) -> Result<Self> {
        let path = PathBuf::from(command.get_program());
        let failed = |errors: &str| Trouble(say!("trouble.start", file = path.display(), errors));
        let process = Self::spawn(command, kept).with_context(|| failed(""))?;
        let (printed, greeting) = process.listen()?;
        ensure!(greeting.is_some(), failed(&String::from_utf8_lossy(&printed)));
        Ok(process)
    }

    fn spawn(mut command: Command, kept: usize) -> io::Result<Self> {
        let (output, writer) = io::pipe()?;
        let mut child = command
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || split_output(output, kept, &sender));
        // Writing has a thread too, so that a program that does not read cannot hold the judge up.
        let (requests, pending) = mpsc::channel();
        let mut input = child.stdin.take().expect("its input is a pipe");
        thread::spawn(move || {
            pending.iter().try_for_each(|request| wire::send(&request, &mut input))
        });
        Ok(Self { child, requests, messages, has_ended: false })
    }

    pub fn send(&self, request: Request) {
        // If it has died, the reply will say how.
        _ = self.requests.send(request);
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The reply to the next case, which may be the way in which the process ended.
    pub fn receive(&mut self) -> Result<Reply> {
        let (mut printed, mut printed_before) = (String::new(), Vec::new());
        let (mut steps, mut lines) = (Vec::new(), Vec::new());
        let (mut run, micros) = loop {
            let (bytes, message) = self.listen()?;
            printed += &String::from_utf8_lossy(&bytes);
            match message {
                Some(Message::Step(step, line)) => {
                    printed_before.push(printed.len());
                    steps.push(step);
                    lines.push(line);
                }
                Some(Message::Done(run, micros)) => break (run, micros),
                Some(Message::Ready) | None => break (Record::bare(self.ending(&mut printed)?), 0),
            }
        };
        run.steps.append(&mut steps);
        run.lines.append(&mut lines);
        Ok(Reply { run, printed, printed_before, time: Duration::from_micros(micros as u64) })
    }

    /// How it ended. What the standard library said about that is taken off what it `printed`.
    fn ending(&mut self, printed: &mut String) -> Result<Ending> {
        self.has_ended = true;
        let status = self.child.wait()?;
        ensure!(!was_killed(status), Trouble(say!("trouble.killed", status)));
        // Those last words are the one sign of these that every system gives.
        let (ending, last_words) = match status.code() {
            Some(code) if code & !(HOARDING | CHATTERING) == OUT_OF_TIME => {
                let [hoarding, chattering] = [HOARDING, CHATTERING].map(|sign| code & sign != 0);
                return Ok(Ending::OutOfTime { hoarding, chattering });
            }
            _ if printed.contains("has overflowed its stack") => (Ending::OutOfStack, "\nthread '"),
            _ if printed.contains("memory allocation of") => {
                (Ending::OutOfMemory, "memory allocation of")
            }
            _ => return Ok(Ending::Exited),
        };
        printed.truncate(printed.rfind(last_words).unwrap_or(printed.len()));
        Ok(ending)
    }

    fn listen(&self) -> Result<Output> {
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
fn split_output(output: PipeReader, kept: usize, sender: &Sender<Output>) {
    let mut output = BufReader::with_capacity(1 << 16, output);
    loop {
        let mut printed = Vec::new();
        let has_mark = loop {
            let mut chunk = io::Read::take(&mut output, kept as u64);
            if chunk.read_until(wire::MARK[3], &mut printed).unwrap_or(0) == 0 {
                break false;
            }
            if printed.ends_with(&wire::MARK) {
                printed.truncate(printed.len() - wire::MARK.len());
                break true;
            }
            if printed.len() > 2 * kept {
                printed.drain(kept..printed.len() - kept);
            }
        };
        let message = if has_mark { wire::receive(&mut output).ok() } else { None };
        let is_over = message.is_none();
        if sender.send((printed, message)).is_err() || is_over {
            return;
        }
    }
}
