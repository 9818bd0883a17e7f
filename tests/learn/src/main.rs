//! `cargo learn`: the judge with a friendlier face.

mod arguments;
mod chapters;
mod files;
mod grade;
mod show;
mod watch;
mod worksheet;

use std::fs;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Parser;
use judge::{Exercise, Judge, Progress, Status, WORDS};
use mazebook::say;
use mazebook::words::Language;

use arguments::{Arguments, Command, Named};
use show::tell;

fn main() -> ExitCode {
    match run(Arguments::parse().command, &mut anstream::stdout()) {
        Ok(code) => code,
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            anstream::eprintln!("{}", show::error(&error));
            ExitCode::from(2)
        }
    }
}

fn run(command: Option<Command>, out: &mut dyn Write) -> Result<ExitCode> {
    let seed = if let Some(Command::Grade(grading)) = &command { grading.seed } else { 0 };
    let judge = Judge::open(seed, Language::of_user())?;
    if matches!(command, None | Some(Command::Watch | Command::Check(_))) {
        files::translate_starters(&judge.course);
    }
    match command {
        None => show::progress(&Progress::of(&judge)?, out)?,
        Some(Command::Watch) => watch::watch(&judge, out)?,
        Some(Command::Check(Named { exercise })) => {
            let verdict = judge.check(exercise)?;
            write!(out, "{}", show::verdict(exercise, &verdict))?;
            return Ok(ExitCode::from(u8::from(verdict.status != Status::Passed)));
        }
        Some(Command::Hint { named, tier }) => {
            write!(out, "{}", show::hints(&judge, named.exercise, tier.into())?)?
        }
        Some(Command::Solution(Named { exercise })) => {
            write!(out, "{}", judge.course.solution(exercise, judge.language)?)?
        }
        Some(Command::Replay(Named { exercise })) => replay(&judge, exercise, out)?,
        Some(Command::Reset(Named { exercise })) => files::reset(&judge.course, exercise, out)?,
        Some(Command::Refresh) => files::refresh(&judge.course, out)?,
        Some(Command::Grade(grading)) => grade::grade(&judge, grading, out)?,
        Some(Command::Worksheet(printing)) => worksheet::write(&judge.course, printing, out)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn replay(judge: &Judge, exercise: &'static Exercise, out: &mut dyn Write) -> Result<()> {
    let name = exercise.name;
    let page = judge.replay(exercise, &judge.course.source(exercise)?);
    let Some(page) = page.map_err(|why| {
        anyhow!("{why:#}, so there is no replay. Try `cargo learn check {name}`.")
    })?
    else {
        return Ok(writeln!(out, "{name} passes, so there is no failure to replay.")?);
    };
    let file = judge.course.path(&format!("target/learn/{name}.html"));
    fs::write(&file, page)?;
    Ok(writeln!(out, "{}", tell(say!("learn.open-page", file = file.display())))?)
}
