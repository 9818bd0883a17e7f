//! The common messages of a panic, which a program gives only in English.

use harness::Ending;
use mazebook::words::{Language, Text, ToText};

use crate::WORDS;

/// `message` as the sentence `panic.NAME` whose English it fits, or else as it is.
pub fn worded(message: &str) -> Text {
    let fitting = WORDS.entries(Language::English).find_map(|(key, english)| {
        let name = key.strip_prefix("panic.")?;
        Some(WORDS.sentence(&format!("panic.{name}"), blanks(english, message)?))
    });
    fitting.unwrap_or_else(|| message.to_text())
}

/// What must fill each blank of `sentence` for it to be `message`.
fn blanks(sentence: &'static str, message: &str) -> Option<Vec<(&'static str, Text)>> {
    let mut pieces = sentence.split('{');
    let (mut rest, mut values) = (message.strip_prefix(pieces.next()?)?, Vec::new());
    for piece in pieces {
        let (name, words) = piece.split_once('}')?;
        let value;
        (value, rest) = if words.is_empty() { (rest, "") } else { rest.split_once(words)? };
        values.push((name, value.to_text()));
    }
    rest.is_empty().then_some(values)
}

/// Whether the code has reached a `todo!()`.
pub fn is_todo(ending: &Ending) -> bool {
    matches!(ending, Ending::Panicked(message, _) if message.starts_with("not yet implemented"))
}
