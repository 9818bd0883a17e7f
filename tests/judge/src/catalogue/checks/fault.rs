//! What can be wrong with a run.

use mazebook::words::Text;

/// What was wrong with a run.
#[derive(Debug, Clone)]
pub struct Fault {
    pub kind: FaultKind,
    /// The names that the broken sentence of the task may have, the likeliest first.
    pub clauses: Vec<&'static str>,
    /// What happened, in a line or two. Laying out the answer is left to the report.
    pub text: Text,
}

/// A fault as a check finds it. `clause` names the sentence, where the kind does not imply it.
pub struct Finding {
    pub kind: FaultKind,
    pub clause: Option<&'static str>,
    pub text: Text,
}

/// Faults of one kind count as the same fault while a maze is shrunk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FaultKind {
    /// It reached a `todo!()`.
    Unfinished,
    Panic,
    OutOfSteps,
    OutOfTime,
    OutOfMemory,
    OutOfStack,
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
    /// It did not leave to chance what it should have, or favoured one outcome.
    Unfair,
    /// It looked too often, or allocated where it may not.
    Limit,
    /// As a test, it passed a wrong answer.
    Lenient,
    /// As a test, it failed a right one.
    Strict,
    /// Only a step is wrong.
    Steps,
}

/// Nothing, or the first fault found.
pub type Checked = Result<(), Finding>;

/// A [`Finding`] of some kind, with the sentence that the rest makes for `say!`.
macro_rules! fault {
    ($kind:ident $(: $clause:literal)?, $($text:tt)*) => {
        $crate::catalogue::checks::fault::Finding {
            kind: $crate::catalogue::checks::fault::FaultKind::$kind,
            clause: None$(.or(Some($clause)))?,
            text: mazebook::say!($($text)*),
        }
    };
}

/// Returns with a [`fault!`] unless a condition holds.
macro_rules! require {
    ($holds:expr, $($fault:tt)*) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::catalogue::checks::fault::fault!($($fault)*));
        }
    };
}

pub(super) use {fault, require};
