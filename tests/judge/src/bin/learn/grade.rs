//! Grades a folder of exercises with this copy of the judge.

use std::path::PathBuf;

use anstream::adapter::strip_str;
use anyhow::{Context, Result};
use judge::{Course, EXERCISES, Progress, Verdict};
use jzon::{JsonValue, object};

use crate::show;

/// Reads nothing from `folder` but the exercise files, and trusts no earlier verdict.
pub fn grade(course: &Course, folder: Option<PathBuf>) -> Result<Progress> {
    let folder = folder.unwrap_or_else(|| course.path(""));
    let places = ["tests/exercises/src/bin", "exercises/src/bin", "src/bin", "bin", ""]
        .map(|inner| folder.join(inner));
    let file = |place: &PathBuf, name: &str| place.join(name).with_extension("rs");
    let has_work =
        |place: &&PathBuf| EXERCISES.iter().any(|exercise| file(place, exercise.name).is_file());
    let place = places.iter().find(has_work);
    let place =
        place.with_context(|| format!("there are no exercise files in {}", folder.display()))?;
    Progress::by(|exercise| match course.work(exercise, &file(place, exercise.name))? {
        Some(source) => course.judge(exercise, &source),
        None => Ok(Verdict::NotStarted),
    })
}

/// The grades as the teacher's guide describes them.
pub fn json(progress: &Progress, seed: u64) -> JsonValue {
    let exercises = progress.0.iter().map(|(exercise, verdict)| {
        let (report, mistake) = match verdict {
            Verdict::Failed { report, mistake } => {
                (Some(strip_str(report).to_string()), mistake.as_deref())
            }
            Verdict::NotStarted | Verdict::Passed { .. } => (None, None),
        };
        object! {
            name: exercise.name,
            chapter: exercise.chapter,
            status: show::status(verdict),
            mistake: mistake,
            report: report,
        }
    });
    let exercises = Vec::from_iter(exercises);
    object! { seed: seed, passed: progress.done(), total: exercises.len(), exercises: exercises }
}
