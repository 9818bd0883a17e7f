//! Why clap refused a command line, for a reader who does not know clap's English.

use std::error::Error as _;
use std::num::ParseIntError;

use clap::error::{ContextKind, Error, ErrorKind};

use crate::say;
use crate::words::{Text, ToText};

/// What was wrong, what was perhaps meant, and where to read more.
pub fn explained(error: &Error) -> Text {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|it| !it.is_empty());
    let [flag, value, other, command] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
        ContextKind::InvalidSubcommand,
    ]
    .map(|kind| part(kind).unwrap_or_default());
    let fault = match error.kind() {
        ErrorKind::UnknownArgument => say!("misuse.unknown-flag", flag),
        ErrorKind::InvalidSubcommand => say!("misuse.unknown-command", command),
        ErrorKind::MissingRequiredArgument => say!("misuse.missing", flag),
        ErrorKind::ArgumentConflict if flag == other => say!("misuse.twice", flag),
        ErrorKind::ArgumentConflict => say!("misuse.conflict", flag, other),
        ErrorKind::InvalidValue if value.is_empty() => say!("misuse.no-value", flag),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!("misuse.bad-value", flag, value)
        }
        _ => say!("misuse.other"),
    };
    let guesses =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let lines = [
        Some(fault),
        cause(error),
        part(ContextKind::ValidValue).map(|values| say!("misuse.values", values)),
        guesses.into_iter().find_map(part).map(|guess| say!("misuse.guess", guess)),
        Some(say!("misuse.more")),
    ];
    Text::join(lines.into_iter().flatten(), "\n")
}

/// What a value's parser had against it. Ours say so in the user's language already.
fn cause(error: &Error) -> Option<Text> {
    let cause = error.source()?;
    Some(match cause.to_string().split_once(" is not in ") {
        _ if cause.is::<ParseIntError>() => say!("misuse.not-a-number"),
        Some((_, range)) => say!("misuse.range", range),
        None => cause.to_text(),
    })
}
