//! Whether a run was right: how it ended, what it answered, and the steps that it took.

pub mod answers;
pub mod steps;

use harness::{Ending, Run};

use crate::catalogue::question::Question;

/// Checks a run that has returned an answer.
pub type AnswerCheck = fn(&Question, &Run) -> Result<(), Fault>;

/// What was wrong with a run.
#[derive(Debug, Clone)]
pub struct Fault {
    pub kind: Kind,
    /// A sentence or two for the learner.
    pub text: String,
}

impl Fault {
    pub fn new(kind: Kind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into() }
    }
}

/// Faults of one kind count as the same fault while a maze is shrunk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It reached a `todo!()`, or lacks its last line.
    Unfinished,
    Panic,
    /// It broke a rule of the task that the harness watches over.
    Refused,
    /// It ran out of steps.
    Endless,
    /// It ran out of time or memory.
    Runaway,
    Overflow,
    Exit,
    /// It found no path where there is one.
    Missed,
    /// It found a path where there is none.
    Invented,
    /// Its path begins or ends in the wrong place.
    Ends,
    /// Its path makes a move that is none.
    Illegal,
    /// Its path is not a best one.
    Longer,
    /// Its answer is wrong in some other way.
    Wrong,
    /// It broke a limit that holds for this very case, which therefore cannot be shrunk.
    Limit,
    /// Only a step is wrong.
    Steps,
}

/// Any ending but an answer is a fault.
pub fn ending(ending: &Ending) -> Result<(), Fault> {
    let (kind, text) = match ending {
        Ending::Returned(_) => return Ok(()),
        Ending::Panicked(message, place) if message.starts_with("not yet implemented") => {
            return Err(Fault::new(
                Kind::Unfinished,
                format!("It reached the todo!() at {place}."),
            ));
        }
        Ending::Panicked(message, place) => {
            return Err(Fault::new(Kind::Panic, format!("It panicked at {place}:\n    {message}")));
        }
        Ending::Refused(reason) => (Kind::Refused, reason.as_str()),
        Ending::OutOfSteps => {
            (Kind::Endless, "It was stopped after far more steps than the maze has cells.")
        }
        Ending::OutOfTime { .. } => {
            (Kind::Runaway, "It ran out of time: it loops for ever, or does far too much work.")
        }
        Ending::OutOfMemory => (Kind::Runaway, "It asked for more memory than it may have."),
        Ending::OutOfStack => (Kind::Overflow, "It overflowed the call stack."),
        Ending::Exited => {
            (Kind::Exit, "It ended the program, as `process::exit` does. Return an answer instead.")
        }
    };
    Err(Fault::new(kind, text))
}
