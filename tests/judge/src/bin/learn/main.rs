//! `cargo learn`: the judge with a friendlier face.

mod grade;
mod show;
mod watch;

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use judge::{Course, EXERCISES, Exercise, Progress, Verdict};

/// Checks your exercises. With no command, shows your progress and what to do next.
#[derive(Parser)]
#[command(name = "cargo learn", bin_name = "cargo learn")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Check each exercise as you save it
    Watch,
    /// Check one exercise
    Check(Named),
    /// Show a hint
    Hint {
        #[command(flatten)]
        named: Named,
        /// 1 is a nudge, and 3 is nearly the answer
        #[arg(default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=3))]
        tier: u8,
    },
    /// Write a web page that steps through your failing search beside a right one
    Replay(Named),
    /// Print a model solution
    Solution(Named),
    /// Start an exercise again, keeping a copy of your work
    Reset(Named),
    /// Grade every exercise. This runs the code in FOLDER
    Grade {
        /// A student's repository, or a folder of exercise files [default: your own]
        folder: Option<PathBuf>,
        /// Print JSON
        #[arg(long)]
        json: bool,
        /// Choose other random mazes
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
}

#[derive(Args)]
struct Named {
    /// The exercise, as `cargo learn` lists it, or its file
    #[arg(value_name = "NAME", value_parser = NameOrFile)]
    exercise: &'static Exercise,
}

/// Takes an exercise's name, or the name or path of its file.
#[derive(Clone)]
struct NameOrFile;

impl TypedValueParser for NameOrFile {
    type Value = &'static Exercise;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let names = PossibleValuesParser::new(EXERCISES.iter().map(|exercise| exercise.name));
        let name =
            names.parse_ref(command, argument, Path::new(value).file_stem().unwrap_or(value))?;
        Ok(Exercise::named(&name).expect("it is one of the names"))
    }
}

fn main() -> ExitCode {
    match run(Cli::parse().command, &mut anstream::stdout()) {
        Ok(code) => code,
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(command: Option<Command>, out: &mut dyn Write) -> Result<ExitCode> {
    let course =
        Course::open(if let Some(Command::Grade { seed, .. }) = command { seed } else { 0 })?;
    match command {
        None => show::progress(&Progress::of(&course)?, out)?,
        Some(Command::Watch) => watch::watch(&course, out)?,
        Some(Command::Check(Named { exercise })) => return check(&course, exercise, out),
        Some(Command::Hint { named, tier }) => hint(&course, named.exercise, tier.into(), out)?,
        Some(Command::Solution(Named { exercise })) => {
            write!(out, "{}", course.answer(exercise, "solution")?)?
        }
        Some(Command::Replay(Named { exercise })) => replay(&course, exercise, out)?,
        Some(Command::Reset(Named { exercise })) => reset(&course, exercise, out)?,
        Some(Command::Grade { folder, json, seed }) => {
            let progress = grade::grade(&course, folder)?;
            if json {
                writeln!(out, "{:#}", grade::json(&progress, seed))?;
            } else {
                show::progress(&progress, out)?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The learner's file, started or not.
fn source(course: &Course, exercise: &Exercise) -> Result<Vec<u8>> {
    let (file, name) = (exercise.file(), exercise.name);
    fs::read(course.path(&file))
        .with_context(|| format!("cannot read {file}; `cargo learn reset {name}` restores it"))
}

fn check(course: &Course, exercise: &'static Exercise, out: &mut dyn Write) -> Result<ExitCode> {
    let source = source(course, exercise)?;
    // A starter with nothing to fill in has a bug to find, and its verdict is the first clue.
    let is_blank = course.work(exercise, &course.path(&exercise.file()))?.is_none()
        && course.answer(exercise, "starter")?.contains("todo!()");
    let verdict = if is_blank { Verdict::NotStarted } else { course.recheck(exercise, &source)? };
    show::verdict(exercise, &verdict, out)?;
    Ok(if matches!(verdict, Verdict::Passed { .. }) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn replay(course: &Course, exercise: &'static Exercise, out: &mut dyn Write) -> Result<()> {
    let name = exercise.name;
    let page = course.replay(exercise, &source(course, exercise)?);
    let Some(page) = page.map_err(|why| {
        anyhow!("{why:#}, so there is no replay. Try `cargo learn check {name}`.")
    })?
    else {
        return Ok(writeln!(out, "{name} passes, so there is no failure to replay.")?);
    };
    let file = course.path(&format!("target/learn/{name}.html"));
    fs::write(&file, page)?;
    Ok(writeln!(out, "Open {} in a browser.", file.display())?)
}

fn hint(course: &Course, exercise: &Exercise, tier: usize, out: &mut dyn Write) -> Result<()> {
    for (heading, text) in &course.page(exercise)?.hints[..tier] {
        writeln!(out, "{heading}\n{text}\n")?;
    }
    Ok(match tier {
        3 => writeln!(out, "For the whole answer: cargo learn solution {}", exercise.name),
        _ => writeln!(out, "For more: cargo learn hint {} {}", exercise.name, tier + 1),
    }?)
}

fn reset(course: &Course, exercise: &Exercise, out: &mut dyn Write) -> Result<()> {
    let (file, starter) = (course.path(&exercise.file()), course.starter(exercise)?);
    if file.exists() && source(course, exercise)? != starter.as_bytes() {
        fs::create_dir_all(course.path("tests/exercises/saved"))?;
        let mut copies =
            (1..).map(|number| format!("tests/exercises/saved/{}-{number}.rs", exercise.name));
        let copy = copies.find(|copy| !course.path(copy).exists()).expect("numbers do not run out");
        fs::copy(&file, course.path(&copy)).with_context(|| format!("cannot write {copy}"))?;
        writeln!(out, "Your work is kept in {copy}.")?;
    }
    fs::write(&file, starter)?;
    Ok(writeln!(out, "{} is as new.", exercise.file())?)
}
