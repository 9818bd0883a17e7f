//! `cargo learn`: the judge with a friendlier face.

mod arguments;
mod chapters;
mod files;
mod grade;
mod live;
mod named;
mod number;
mod run;
mod show;
mod watch;
mod worksheet;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use judge::{Judge, Progress, Status, WORDS};
use mazebook::{help, words::Language};

use arguments::{Arguments, Command};
use named::Named;

fn main() -> ExitCode {
    match run(help::parse::<Arguments>(&WORDS).command, &mut anstream::stdout()) {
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
        Some(Command::Watch) => watch::watch(judge, out)?,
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
        Some(Command::Replay(Named { exercise })) => run::replay(&judge, exercise, out)?,
        Some(Command::Run(running)) => return run::run(&judge, running, out),
        Some(Command::Test(Named { exercise })) => return run::test(&judge, exercise),
        Some(Command::Reset(Named { exercise })) => files::reset(&judge.course, exercise, out)?,
        Some(Command::Refresh) => files::refresh(&judge.course, out)?,
        Some(Command::Grade(grading)) => grade::grade(&judge, grading, out)?,
        Some(Command::Worksheet(printing)) => worksheet::write(&judge.course, printing, out)?,
    }
    Ok(ExitCode::SUCCESS)
}
