//! The learner's exercises under `cargo test`. One that is not started is shown as ignored.

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use judge::{Course, EXERCISES, Exercise, Progress, Verdict};
use libtest_mimic::{Arguments, Failed, Trial};

fn main() -> Result<ExitCode> {
    let mut arguments = Arguments::from_args();
    arguments.exact |= arguments.filter.as_deref().and_then(Exercise::named).is_some();
    let course = Arc::new(Course::open(0)?);
    let mut trials = Vec::new();
    for exercise in EXERCISES {
        let is_started = course.work(exercise, &course.path(&exercise.file()))?.is_some();
        let course = Arc::clone(&course);
        let trial = Trial::test(exercise.name, move || check(&course, exercise));
        trials.push(if is_started {
            trial
        } else {
            trial.with_kind("not started").with_ignored_flag(true)
        });
    }
    let conclusion = libtest_mimic::run(&arguments, trials);
    if conclusion.num_passed + conclusion.num_failed + conclusion.num_ignored > 0 {
        println!("{}\n", Progress::of(&course)?.summary());
    } else if let Some(filter) = arguments.filter.filter(|_| !arguments.list) {
        println!("No exercise matches `{filter}`. `cargo learn` lists them.\n");
    }
    Ok(conclusion.exit_code())
}

fn check(course: &Course, exercise: &'static Exercise) -> Result<(), Failed> {
    match course.verdict(exercise).map_err(|error| format!("{error:#}"))? {
        Verdict::Passed { .. } => Ok(()),
        Verdict::NotStarted => Err(format!("It is not started. Open {}.", exercise.file()).into()),
        Verdict::Failed { report, .. } => Err(report.into()),
    }
}
