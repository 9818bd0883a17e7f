//! Sentences, tables and failures, in the user's language.

use std::io::{self, Write};
use std::sync::LazyLock;

use console::{Alignment, pad_str};
use mazebook::words::{Language, Text};
use mazebook::{maze::MazeError, replay::Refusal};

pub static LANGUAGE: LazyLock<Language> = LazyLock::new(Language::of_user);

pub fn shown(text: &Text) -> String {
    text.in_language(*LANGUAGE)
}

/// `text` filled out to `columns` of the terminal, where a Chinese character takes two.
pub fn padded(text: &Text, columns: usize, side: Alignment) -> String {
    pad_str(&shown(text), columns, side, None).into_owned()
}

/// Writes a line for each name and its value, with the values lined up.
pub fn table(rows: &[(Text, Text)], out: &mut impl Write) -> io::Result<()> {
    let widths = rows.iter().map(|(name, _)| console::measure_text_width(&shown(name)));
    let columns = widths.max().unwrap_or(0);
    rows.iter().try_for_each(|(name, value)| {
        writeln!(out, "{} {}", padded(name, columns, Alignment::Left), shown(value))
    })
}

/// Why a command stopped.
pub enum Failure {
    Said(Text),
    /// Whoever was reading, such as `head`, has seen enough.
    ClosedPipe,
}

impl From<Text> for Failure {
    fn from(text: Text) -> Self {
        Self::Said(text)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Said(Text::of_error(&error)),
        }
    }
}

impl From<MazeError> for Failure {
    fn from(error: MazeError) -> Self {
        Self::Said(error.text())
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Said(refusal.text())
    }
}
