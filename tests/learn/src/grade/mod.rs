//! Grades hand-ins with this copy of the judge: find the work, mark it, look for copies, tabulate.

mod class;
mod copies;
mod hand_in;
mod meter;
mod mistakes;
mod tables;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use judge::{EXERCISES, Judge, Progress, Trouble};
use mazebook::output::{self, Format};
use mazebook::say;

use crate::chapters::Chapters;
use crate::files::save;
use crate::show::{self, tell};
use class::{Class, Student};
use hand_in::HandIn;

#[derive(Args)]
pub struct Grading {
    folder: Option<PathBuf>,
    #[arg(long, requires = "folder")]
    class: bool,
    #[arg(long, group = "table")]
    csv: bool,
    #[arg(long, group = "table")]
    json: bool,
    #[arg(long, value_name = "FILE", requires = "table")]
    output: Option<PathBuf>,
    #[arg(long)]
    chapters: Option<Chapters>,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

/// Reads nothing from the folder but the exercise files, and trusts no earlier verdict.
pub fn grade(judge: &Judge, grading: Grading, out: &mut dyn Write) -> Result<()> {
    let chapters = grading.chapters.clone().unwrap_or_default();
    let exercises = Vec::from_iter(EXERCISES.iter().filter(|it| chapters.contains(it.chapter)));
    let folder = grading.folder.clone().unwrap_or_else(|| judge.course.path("tests/exercises"));
    let folders = if grading.class { students_in(&folder)? } else { vec![folder.clone()] };
    let hand_ins = folders.iter().map(|folder| HandIn::find(&judge.course, folder, &exercises));
    let hand_ins: Vec<HandIn> = hand_ins.collect::<Result<_>>()?;
    if !grading.class && hand_ins[0].is_empty {
        // The last note says the same as the error.
        hand_ins[0]
            .notes
            .iter()
            .rev()
            .skip(1)
            .rev()
            .for_each(|note| eprintln!("{}", judge.tell(note)));
        bail!(Trouble(say!("grade.no-files", folder = folder.display())));
    }
    if let Some(file) = &grading.output {
        check_output(file, grading.csv)?;
    }

    let class = Class::mark(judge, exercises, hand_ins, grading.class)?;
    let count = class.unjudged();
    // One student's list has no place for a missing verdict.
    if grading.class || grading.csv || count == 0 {
        let grades = grades(judge, &grading, &class)?;
        match &grading.output {
            None => out.write_all(grades.as_bytes())?,
            Some(file) => save(file, &grades)?,
        }
    }
    // The rest is for the teacher to read, and must stay out of a file that a program will read.
    if grading.class {
        eprint!("{}", mistakes::summary(judge, &class)?);
        // Every score comes from the same mazes, and so has the same bars.
        if let Some(score) = class.students.iter().find_map(Student::score) {
            eprintln!("\n{}", judge.tell(&score.medals()));
        }
    } else if !grading.csv {
        class.students[0].notes.iter().for_each(|note| anstream::eprintln!("{}", judge.tell(note)));
    }
    ensure!(count == 0, Trouble(say!("grade.unjudged", count)));
    Ok(())
}

/// The grades in the form that was asked for.
fn grades(judge: &Judge, grading: &Grading, class: &Class) -> Result<String> {
    let first = &class.students[0];
    Ok(match grading {
        Grading { csv: true, .. } => tables::csv(judge, class)?,
        Grading { class: true, json: true, seed, .. } => {
            format!("{:#}\n", tables::class_json(judge, class, *seed))
        }
        Grading { class: true, .. } => tables::roll(judge, class),
        Grading { json: true, seed, .. } => {
            format!("{:#}\n", tables::student_json(class, first, *seed))
        }
        _ => {
            let statuses = first.verdicts.iter().flatten().map(|verdict| verdict.status);
            let mut text = Vec::new();
            show::progress(
                &Progress(class.exercises.iter().copied().zip(statuses).collect()),
                &mut text,
            )?;
            let score = first.score().map(|score| judge.tell(&score.headline()) + "\n");
            String::from_utf8(text)? + &score.unwrap_or_default()
        }
    })
}

/// The folders in `class` and the archives yet to be unpacked, by name. Anything else that is there is pointed out.
fn students_in(class: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(class).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.context(Trouble(say!("course.unreadable", file = class.display())))?;
    let mut paths = Vec::from_iter(entries.iter().map(fs::DirEntry::path));
    paths.retain(|path| !hand_in::is_litter(path));
    paths.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    let is_unpacked = |archive: &Path| {
        let stem = archive.with_extension("");
        stem.is_dir()
            || stem.extension().is_some_and(|it| it == "tar") && stem.with_extension("").is_dir()
    };
    let is_student =
        |path: &PathBuf| !path.is_file() || hand_in::is_archive(path) && !is_unpacked(path);
    let (folders, files): (Vec<_>, Vec<_>) = paths.into_iter().partition(is_student);
    for file in files {
        eprintln!("{}", tell(say!("grade.loose-file", file = file.display())));
    }
    ensure!(!folders.is_empty(), Trouble(say!("grade.no-students", folder = class.display())));
    Ok(folders)
}

/// Finds out before the long wait whether `file` may be written. Excel locks one that it has open.
fn check_output(file: &Path, is_csv: bool) -> Result<()> {
    const CSV: Format = ("CSV", &["\u{feff}student,".as_bytes(), b"student,"]);
    const JSON: Format = ("JSON", &[b"{\n    \"seed\""]);
    output::check(&[(file, if is_csv { CSV } else { JSON })], Path::new("")).map_err(Trouble)?;
    if !file.exists() {
        save(file, "")?;
    }
    Ok(())
}
