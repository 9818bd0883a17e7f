//! Why a file cannot be read, and the ways in which it might be.

use std::{error::Error, fmt};

use super::{options::Options, symbol::Symbol};
use crate::words::{Language, Text};
use crate::{maze::MazeError, say};

pub type Result<T> = std::result::Result<T, ReadError>;

/// A label, and the options that give that reading.
pub(super) type Offer = (Text, Options);

/// A position in a file, counted in characters and from 1, as editors show it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// Counted from the top.
    pub line: usize,
    /// Counted from the left.
    pub column: usize,
}

/// One plausible reading of a file that was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Choice {
    /// What it takes the file to mean.
    pub label: Text,
    /// The options with which to read the file again.
    pub options: Options,
}

/// Something in a file that is wrong, or that could mean two things. It displays in English.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReadError {
    /// Where it is, unless it is the file as a whole.
    pub place: Option<Place>,
    /// The cause. It names no flag.
    pub message: Text,
    /// The plausible readings, the likeliest first.
    pub choices: Vec<Choice>,
    /// The grid's symbols, if the trouble is what they mean.
    pub legend: Box<[Symbol]>,
}

impl ReadError {
    pub(super) fn new(place: impl Into<Option<Place>>, message: Text) -> Self {
        Self { place: place.into(), message, choices: Vec::new(), legend: Box::default() }
    }

    pub(super) fn offer(mut self, choices: impl IntoIterator<Item = Offer>) -> Self {
        for (label, options) in choices {
            if self.choices.iter().all(|choice| choice.options != options) {
                self.choices.push(Choice { label, options });
            }
        }
        self
    }

    /// The place and the cause.
    pub fn text(&self) -> Text {
        let Some(Place { line, column }) = self.place else { return self.message.clone() };
        say!("reader.at", line, column, cause = self.message)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text().in_language(Language::English))
    }
}

impl Error for ReadError {}

impl From<Text> for ReadError {
    fn from(message: Text) -> Self {
        Self::new(None, message)
    }
}

impl From<MazeError> for ReadError {
    fn from(error: MazeError) -> Self {
        error.text().into()
    }
}
