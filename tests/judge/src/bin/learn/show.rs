//! Verdicts and progress on the terminal.

use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use judge::{Exercise, Progress, Verdict};
use mazebook::course::Chapter;

const BOLD: Style = Style::new().bold();

fn standing(verdict: &Verdict) -> (&'static str, Style) {
    match verdict {
        Verdict::NotStarted => ("not started", Style::new().dimmed()),
        Verdict::Passed { .. } => ("passed", AnsiColor::Green.on_default().bold()),
        Verdict::Failed { .. } => ("failed", AnsiColor::Red.on_default().bold()),
    }
}

/// The verdict in a word or two.
pub fn status(verdict: &Verdict) -> &'static str {
    standing(verdict).0
}

/// One exercise's verdict in full.
pub fn verdict(exercise: &Exercise, verdict: &Verdict, out: &mut dyn Write) -> io::Result<()> {
    let (word, style) = standing(verdict);
    writeln!(out, "{BOLD}{}{BOLD:#}: {style}{word}{style:#}\n", exercise.name)?;
    match verdict {
        Verdict::NotStarted => writeln!(out, "The task is at the top of {}.", exercise.file()),
        Verdict::Passed { report } | Verdict::Failed { report, .. } => write!(out, "{report}"),
    }
}

/// Every exercise under its chapter, and the next step.
pub fn progress(progress: &Progress, out: &mut dyn Write) -> io::Result<()> {
    for exercises in progress.0.chunk_by(|(one, _), (next, _)| one.chapter == next.chapter) {
        let name = exercises[0].0.chapter;
        let title =
            Chapter::named(name).map(|chapter| format!("{}. {}", chapter.number(), chapter.title));
        writeln!(out, "{BOLD}{}{BOLD:#}", title.as_deref().unwrap_or(name))?;
        for (exercise, verdict) in exercises {
            let (word, style) = standing(verdict);
            writeln!(out, "    {:20}{style}{word}{style:#}", exercise.name)?;
        }
    }
    writeln!(out, "\n{}", progress.summary())
}
