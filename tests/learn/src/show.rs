//! Verdicts, hints and progress, as the terminal shows them.

use std::io::{self, Write};

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use judge::{Exercise, Judge, Progress, Status, Verdict};
use mazebook::course::Chapter;
use mazebook::say;
use mazebook::words::{Language, Text, ToText};

const BOLD: Style = Style::new().bold();

/// `text` in the language of the person at the terminal.
pub fn tell(text: Text) -> String {
    text.in_language(Language::of_user())
}

/// An error, with its causes.
pub fn error(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| match cause.downcast_ref() {
        Some(cause) => Text::of_error(cause),
        None => cause.to_text(),
    });
    tell(say!("learn.error", error = Text::join(causes, ": ")))
}

fn status(status: Status) -> String {
    let (word, style) = match status {
        Status::NotStarted => (say!("status.not-started"), Style::new().dimmed()),
        Status::Passed => (say!("status.passed"), AnsiColor::Green.on_default().bold()),
        Status::Failed => (say!("status.failed"), AnsiColor::Red.on_default().bold()),
    };
    format!("{style}{}{style:#}", tell(word))
}

/// One exercise's verdict in full.
pub fn verdict(exercise: &Exercise, verdict: &Verdict) -> String {
    format!("{BOLD}{}{BOLD:#}: {}\n\n{}", exercise.name, status(verdict.status), verdict.report)
}

/// The exercise's hints up to `tier`, and how to get more.
pub fn hints(judge: &Judge, exercise: &Exercise, tier: usize) -> Result<String> {
    let (name, hints) = (exercise.name, judge.course.page(exercise, judge.language)?.hints);
    let shown = hints[..tier].iter().map(|(heading, text)| format!("{heading}\n{text}\n\n"));
    let more = match hints.get(tier) {
        Some(_) => say!("learn.more-hints", name, tier = tier + 1),
        None => say!("learn.no-more-hints", name),
    };
    Ok(String::from_iter(shown) + &tell(more) + "\n")
}

/// Every exercise under its chapter, and the next step.
pub fn progress(progress: &Progress, out: &mut dyn Write) -> io::Result<()> {
    for exercises in progress.0.chunk_by(|(one, _), (next, _)| one.chapter == next.chapter) {
        let name = exercises[0].0.chapter;
        let title = Chapter::named(name).map(|chapter| {
            format!(
                "{}. {}",
                chapter.number(),
                chapter.title().in_language(mazebook::words::Language::of_user())
            )
        });
        writeln!(out, "{BOLD}{}{BOLD:#}", title.as_deref().unwrap_or(name))?;
        for &(exercise, standing) in exercises {
            writeln!(out, "    {:20}{}", exercise.name, status(standing))?;
        }
    }
    writeln!(out, "\n{}", tell(progress.summary()))
}
