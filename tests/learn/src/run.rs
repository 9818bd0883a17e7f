//! `run`, `replay` and `test`: the learner's code on a maze of their choice, and their own tests.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstream::adapter::strip_str;
use anyhow::Result;
use judge::page::View;
use judge::{Compiled, Exercise, Input, Judge, Replay, Status, Trouble, Verdict};
use mazebook::flags::{self, Flags};
use mazebook::{output, say, words::Text};

use crate::named::Named;
use crate::show::{self, tell};

/// How many bytes a run may print. Only a loop that never ends comes near it.
const PRINTABLE: usize = 64 << 20;

#[derive(clap::Args)]
pub struct Running {
    #[command(flatten)]
    named: Named,
    file: Option<PathBuf>,
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
}

/// Exits with 0 if the code is right on the maze, and 1 if not. If it cannot run, that is an error.
pub fn run(judge: &Judge, running: Running, out: &mut dyn Write) -> Result<ExitCode> {
    let Running { named: Named { exercise }, file, html, flags } = running;
    if let Some(html) = &html {
        let maze = file.clone().unwrap_or_default();
        output::check(&[(html, output::HTML)], &maze).map_err(Trouble)?;
    }
    let input = match file {
        Some(file) if exercise.format().is_some() || is_in_own_letters(exercise, &file) => {
            Input::Lines(read(&file).map_err(Trouble)?)
        }
        Some(file) => Input::Own(flags.read(&file, "cargo learn").map_err(Trouble)?.maze),
        None => Input::Example,
    };
    let compiled = judge.compile(exercise, &judge.course.source(exercise)?)?;
    let compiled = compiled.map_err(|verdict| cannot_run(exercise, &verdict))?;
    let replay = compiled.run(input, PRINTABLE)?;
    write!(out, "{}", show::run(judge, &compiled, &replay))?;
    if let Some(file) = html {
        let status = if replay.is_right() { Status::Passed } else { Status::Failed };
        let report = replay.report(compiled.source(), judge.language);
        write_page(judge, &compiled, &replay, &Verdict::new(status, report), &file, out)?;
    }
    Ok(ExitCode::from(u8::from(!replay.is_right())))
}

/// Writes the page for the maze on which the code fails, or for the example if it passes.
pub fn replay(judge: &Judge, exercise: &'static Exercise, out: &mut dyn Write) -> Result<()> {
    let (verdict, compiled) = judge.attempt(exercise, &judge.course.source(exercise)?)?;
    let compiled = compiled.ok_or_else(|| cannot_run(exercise, &verdict))?;
    let replay = compiled.run(Input::Failing, judge::page::PRINTABLE)?;
    let file = judge.course.path(&format!("target/learn/{}.html", exercise.name));
    write_page(judge, &compiled, &replay, &verdict, &file, out)
}

/// Hands over to `cargo test`.
pub fn test(judge: &Judge, exercise: &Exercise) -> Result<ExitCode> {
    let mut cargo = judge::tool("cargo");
    // With the judge's package, so that the libraries are those that have been built already.
    cargo.args(["test", "--package", "exercises", "--package", "mazebook-judge", "--bin"]);
    let status = cargo.arg(exercise.name).current_dir(judge.course.path("")).status()?;
    Ok(ExitCode::from(u8::from(!status.success())))
}

/// As much of `file` as any task could take, and enough more for it to be refused.
fn read(file: &Path) -> Result<Vec<u8>, Text> {
    let mut bytes = Vec::new();
    let read = flags::open(file)?.take(16 << 20).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| flags::about(file, Text::of_error(&error)))
}

/// A pipe can be read only once, and so is left to the reader, as is a file too large for any task.
fn is_in_own_letters(exercise: &Exercise, file: &Path) -> bool {
    let is_small = file.metadata().is_ok_and(|it| it.is_file() && it.len() < 1 << 20);
    is_small && read(file).is_ok_and(|it| exercise.is_in_own_letters(&judge::source::decode(&it)))
}

fn cannot_run(exercise: &Exercise, verdict: &Verdict) -> Trouble {
    Trouble(say!("run.cannot", name = exercise.name, why = verdict.report.trim_end()))
}

fn write_page(
    judge: &Judge,
    compiled: &Compiled,
    replay: &Replay,
    verdict: &Verdict,
    file: &Path,
    out: &mut dyn Write,
) -> Result<()> {
    let view = View {
        exercise: compiled.exercise,
        source: compiled.source(),
        replay: Some(replay),
        status: Some(verdict.status),
        mistake: verdict.mistake.map(|id| judge.mistake_title(id)).transpose()?,
        score: verdict.score.as_ref(),
        report: strip_str(&verdict.report).to_string(),
        obstacle: None,
        language: judge.language,
    };
    output::save(file, |file| file.write_all(view.page().as_bytes())).map_err(Trouble)?;
    Ok(writeln!(out, "{}", tell(say!("learn.open-page", file = file.display())))?)
}
