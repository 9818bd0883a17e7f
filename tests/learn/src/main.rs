//! `cargo learn`: the judge with a friendlier face.

mod arguments;
mod grade;
mod show;
mod watch;

use std::fs;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use judge::{Course, Exercise, Judge, Progress, Status, Trouble, WORDS};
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
            write!(out, "{}", judge.course.answer(exercise, "solution")?)?
        }
        Some(Command::Replay(Named { exercise })) => replay(&judge, exercise, out)?,
        Some(Command::Reset(Named { exercise })) => reset(&judge.course, exercise, out)?,
        Some(Command::Grade(grading)) => grade::grade(&judge, grading, out)?,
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

fn reset(course: &Course, exercise: &Exercise, out: &mut dyn Write) -> Result<()> {
    let (file, starter) = (course.path(&exercise.file()), course.starter(exercise)?);
    if file.exists() && course.source(exercise)? != starter {
        fs::create_dir_all(course.path("tests/exercises/saved"))?;
        let mut copies =
            (1..).map(|number| format!("tests/exercises/saved/{}-{number}.rs", exercise.name));
        let copy = copies.find(|copy| !course.path(copy).exists()).expect("numbers do not run out");
        let failed = Trouble(say!("course.unwritable", file = copy));
        fs::copy(&file, course.path(&copy)).context(failed)?;
        writeln!(out, "{}", tell(say!("learn.kept", copy)))?;
    }
    fs::write(&file, starter)?;
    Ok(writeln!(out, "{}", tell(say!("learn.as-new", file = exercise.file())))?)
}
