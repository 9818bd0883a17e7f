//! Grades a folder of exercises with this copy of the judge.

use std::io::Write;
use std::path::PathBuf;

use anstream::adapter::strip_str;
use anyhow::{Context, Result};
use judge::{EXERCISES, Exercise, Judge, Progress, Status, Trouble, Verdict, parallel};
use jzon::{JsonValue, object};
use mazebook::say;

use crate::arguments::Grading;
use crate::show;

/// Reads nothing from the folder but the exercise files, and trusts no earlier verdict.
pub fn grade(judge: &Judge, grading: Grading, out: &mut dyn Write) -> Result<()> {
    let folder = grading.folder.unwrap_or_else(|| judge.course.path(""));
    let places = ["tests/exercises/src/bin", "exercises/src/bin", "src/bin", "bin", ""]
        .map(|inner| folder.join(inner));
    let file = |place: &PathBuf, name: &str| place.join(name).with_extension("rs");
    let has_work =
        |place: &&PathBuf| EXERCISES.iter().any(|exercise| file(place, exercise.name).is_file());
    let place = places.iter().find(has_work);
    let place = place.context(Trouble(say!("grade.no-files", folder = folder.display())))?;
    let verdicts = parallel::map(EXERCISES, |exercise| {
        match judge.course.work(exercise, &file(place, exercise.name))? {
            Some(source) => judge.judge(exercise, &source),
            None => Ok(judge.not_started(exercise)),
        }
    });
    let verdicts: Vec<Verdict> = verdicts.into_iter().collect::<Result<_>>()?;
    let progress = Progress(EXERCISES.iter().zip(verdicts.iter().map(|it| it.status)).collect());
    if !grading.json {
        return Ok(show::progress(&progress, out)?);
    }
    let exercises = Vec::from_iter(EXERCISES.iter().zip(&verdicts).map(json));
    let (seed, passed, total) = (grading.seed, progress.done(), exercises.len());
    Ok(writeln!(
        out,
        "{:#}",
        object! { seed: seed, passed: passed, total: total, exercises: exercises }
    )?)
}

/// One grade, as the teachers' page describes it.
fn json((exercise, verdict): (&Exercise, &Verdict)) -> JsonValue {
    let (status, report) = match verdict.status {
        Status::NotStarted => ("not started", None),
        Status::Passed => ("passed", None),
        Status::Failed => ("failed", Some(strip_str(&verdict.report).to_string())),
    };
    let Exercise { name, chapter, .. } = *exercise;
    object! { name: name, chapter: chapter, status: status, mistake: verdict.mistake, report: report }
}
