//! A failure, told in about one screen.

pub mod pictures;
pub mod replay;

use std::fmt::{Debug, Write};

use anyhow::Result;
use harness::{Answer, Run};

use crate::catalogue::checks::{Kind, Misstep};
use crate::catalogue::pages::Section;
use crate::diagnose::trial::Trial;

const MAX_PRINTED_LINES: usize = 10;
const COLUMNS: usize = 80;

/// What went wrong in `trial`. `source` is the learner's code, and `file` is what to call it.
pub fn report(
    trial: &Trial,
    mistake: Option<&Section>,
    source: &str,
    file: &str,
) -> Result<String> {
    let fault = trial.fault.as_ref().expect("only a failed trial is reported");
    if fault.kind == Kind::Unfinished {
        return Ok(format!("{}\n", fault.text) + &printed(&trial.printed));
    }
    let mut parts = vec![pictures::given(&trial.question), format!("{}\n", fault.text)];
    if let Some(misstep) = &trial.misstep {
        parts.push(wrong_step(trial, misstep, source, file)?);
    }
    parts.extend(mistake.map(|Section { id, title, summary }| {
        format!("Mistake {title}\n{}\nSee book/en/mistakes.md#{id}\n", wrapped(summary))
    }));
    Ok(parts.join("\n") + &printed(&trial.printed))
}

fn wrong_step(trial: &Trial, misstep: &Misstep, source: &str, file: &str) -> Result<String> {
    let mut text = format!("The first wrong step is step {}", misstep.index + 1);
    let lines = &trial.run.lines;
    let place = lines.get(misstep.index).map(|&line| ("at", line));
    match place.or(lines.last().map(|&line| ("after", line))) {
        Some((word, line @ 1..)) => {
            let code = source.lines().nth(line - 1).unwrap_or_default().trim();
            writeln!(text, ", {word} {file}:{line}\n    {code}")?;
        }
        _ => text += ".\n",
    }
    Ok(format!("{text}{}\n{}", misstep.text, pictures::states(trial, misstep)?))
}

/// The answer of `run`, cut short if it is long.
pub fn shown(run: &Run) -> String {
    match run.answer() {
        None | Some(Answer::Nothing) => "None".to_owned(),
        Some(Answer::Bool(flag)) => flag.to_string(),
        Some(Answer::Number(number)) => number.to_string(),
        Some(Answer::Text(text)) => format!("{text:.200}"),
        Some(Answer::Numbers(numbers)) => list(numbers),
        Some(Answer::Points(points)) => list(points),
        Some(Answer::Entries(entries)) => list(entries),
    }
}

/// The first few lines of what a program printed, or nothing.
pub fn printed(output: &str) -> String {
    if output.trim().is_empty() {
        return String::new();
    }
    let mut text = "\nIt printed:\n".to_owned();
    for line in output.lines().take(MAX_PRINTED_LINES) {
        _ = writeln!(text, "    {:.120}", line.replace(char::is_control, " "));
    }
    if output.lines().count() > MAX_PRINTED_LINES {
        text += "    … and more\n";
    }
    text
}

/// `items`, cut short if there are many.
pub fn list(items: &[impl Debug]) -> String {
    match items {
        [first @ .., last] if first.len() > 12 => {
            let first = format!("{:?}", &first[..10]);
            format!("{}, … {last:?}], {} in all", &first[..first.len() - 1], items.len())
        }
        _ => format!("{items:?}"),
    }
}

/// `text` in lines that fit a terminal of the usual width.
fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < COLUMNS => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
