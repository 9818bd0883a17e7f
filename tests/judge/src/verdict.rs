//! What the judge says.

use mazebook::say;
use mazebook::words::Text;

use crate::score::Score;

/// Where an exercise stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// Its code is as it was shipped, or its file is gone.
    NotStarted,
    /// It is right on every case.
    Passed,
    /// It is not right yet.
    Failed,
}

impl Status {
    /// The word for it.
    pub fn text(self) -> Text {
        match self {
            Self::NotStarted => say!("status.not-started"),
            Self::Passed => say!("status.passed"),
            Self::Failed => say!("status.failed"),
        }
    }
}

/// What the judge says of some code.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict {
    /// In a word.
    pub status: Status,
    /// In full. It may have colours in it.
    pub report: String,
    /// The anchor of the mistake, if one was named.
    pub mistake: Option<&'static str>,
    /// The score, if the exercise has one and is passed.
    pub score: Option<Score>,
    /// If it has passed, the most that a case took of its time, in percent.
    pub time_used: usize,
}

impl Verdict {
    /// One with no mistake named and no score.
    pub fn new(status: Status, report: String) -> Self {
        Self { status, report, mistake: None, score: None, time_used: 0 }
    }
}
