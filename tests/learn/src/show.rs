//! Verdicts, hints and progress, as the terminal shows them.

use std::io::{self, Write};

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use judge::{Compiled, Exercise, Judge, Progress, Replay, Status, Verdict};
use mazebook::course::Chapter;
use mazebook::say;
use mazebook::words::{Language, Text, ToText};

pub const CHOSEN: &str = "  > ";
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
    let style = match status {
        Status::NotStarted => Style::new().dimmed(),
        Status::Passed => AnsiColor::Green.on_default().bold(),
        Status::Failed => AnsiColor::Red.on_default().bold(),
    };
    format!("{style}{}{style:#}", tell(status.text()))
}

/// One exercise's verdict in full.
pub fn verdict(exercise: &Exercise, verdict: &Verdict) -> String {
    let name = format!("{BOLD}{}{BOLD:#}", exercise.name);
    let heading = tell(say!("verdict.heading", name, status = status(verdict.status)));
    format!("{heading}\n\n{}", verdict.report)
}

/// One hint, under its heading.
pub fn hint((heading, text): &(String, String)) -> String {
    // The book's lines are longer than a terminal's. Code and lists keep theirs.
    let is_prose = !text.contains("```") && !text.contains("\n- ") && !text.contains("\n\n");
    let text = if is_prose { text.replace('\n', " ") } else { text.clone() };
    format!("{heading}\n{}\n", judge::wrapped(&text))
}

/// The exercise's hints up to `tier`, and how to get more.
pub fn hints(judge: &Judge, exercise: &Exercise, tier: usize) -> Result<String> {
    let (name, hints) = (exercise.name, judge.course.page(exercise, judge.language)?.hints);
    let shown = hints[..tier].iter().map(hint);
    let more = match hints.get(tier) {
        Some(_) => say!("learn.more-hints", name, tier = tier + 1),
        None => say!("learn.no-more-hints", name),
    };
    Ok(String::from_iter(shown) + &tell(more) + "\n")
}

/// All that one run printed, and then what came of it.
pub fn run(judge: &Judge, compiled: &Compiled, replay: &Replay) -> String {
    let printed = replay.printed();
    let gap = match printed.chars().next_back() {
        None => "",
        Some('\n') => "\n",
        Some(_) => "\n\n",
    };
    [printed, gap, &replay.report(compiled.source(), judge.language)].concat()
}

/// Every exercise under its chapter, with a pointer at the `chosen` one.
pub fn list(progress: &Progress, chosen: Option<&Exercise>) -> String {
    let mut list = String::new();
    for exercises in progress.0.chunk_by(|(one, _), (next, _)| one.chapter == next.chapter) {
        let chapter = Chapter::named(exercises[0].0.chapter).expect("it is in a chapter");
        list += &format!("{BOLD}{}. {}{BOLD:#}\n", chapter.number(), tell(chapter.title()));
        for &(Exercise { name, .. }, standing) in exercises {
            let pointer = if chosen.is_some_and(|it| it.name == *name) { CHOSEN } else { "" };
            list += &format!("{pointer:4}{name:20}{}\n", status(standing));
        }
    }
    list
}

/// That list, and the next step.
pub fn progress(progress: &Progress, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}\n{}", list(progress, None), tell(progress.summary()))
}
