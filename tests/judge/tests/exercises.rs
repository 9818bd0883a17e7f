//! The learner's exercises under `cargo test`. One that is not started is shown as ignored.

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use judge::{EXERCISES, Exercise, Judge, Progress, Status, WORDS};
use libtest_mimic::{Arguments, Failed, Trial};
use mazebook::say;
use mazebook::words::Language;

fn main() -> Result<ExitCode> {
    let mut arguments = Arguments::from_args();
    arguments.exact |= arguments.filter.as_deref().and_then(Exercise::named).is_some();
    let judge = Arc::new(Judge::open(0, Language::of_user())?);
    let mut trials = Vec::new();
    for exercise in EXERCISES {
        let is_started = judge.course.own_work(exercise)?.is_some();
        let not_started = judge.tell(&say!("status.not-started"));
        let judge = Arc::clone(&judge);
        let trial = Trial::test(exercise.name, move || check(&judge, exercise));
        trials.push(if is_started {
            trial
        } else {
            trial.with_kind(not_started).with_ignored_flag(true)
        });
    }
    let conclusion = libtest_mimic::run(&arguments, trials);
    if conclusion.num_passed + conclusion.num_failed + conclusion.num_ignored > 0 {
        // Whatever keeps the judge from a summary has been told above, if it was asked about.
        if let Ok(progress) = Progress::of(&judge) {
            println!("{}\n", judge.tell(&progress.summary()));
        }
    } else if let Some(filter) = arguments.filter.filter(|_| !arguments.list) {
        println!("{}\n", judge.tell(&say!("progress.no-match", filter)));
    }
    Ok(conclusion.exit_code())
}

fn check(judge: &Judge, exercise: &'static Exercise) -> Result<(), Failed> {
    let trouble = |error| format!("{error:#}");
    if judge.known_status(exercise).map_err(trouble)? == Some(Status::Passed) {
        return Ok(());
    }
    let verdict = judge.check(exercise).map_err(trouble)?;
    if verdict.status == Status::Passed { Ok(()) } else { Err(verdict.report.into()) }
}
