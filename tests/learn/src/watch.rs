//! Rechecks an exercise whenever its file is saved.

use std::io::Write;
use std::thread;
use std::time::{Duration, SystemTime};

use anstream::adapter::strip_str;
use anyhow::Result;
use console::Term;
use judge::{Course, EXERCISES, Exercise, Judge, Progress};
use mazebook::say;

use crate::show;

/// Asking after a few dozen files this often costs little, and works on every file system.
const PAUSE: Duration = Duration::from_millis(10);

/// Runs until it is interrupted.
pub fn watch(judge: &Judge, out: &mut dyn Write) -> Result<()> {
    let course = &judge.course;
    let mut stamps: Vec<_> = EXERCISES.iter().map(|exercise| stamp(course, exercise)).collect();
    judge.warm_up()?;
    let next = Progress::of(judge)?.next().map(|(exercise, _)| exercise);
    present(judge, next.unwrap_or(&EXERCISES[0]), out)?;
    loop {
        thread::sleep(PAUSE);
        for (exercise, known) in EXERCISES.iter().zip(&mut stamps) {
            let now = stamp(course, exercise);
            if now.is_some() && now != *known {
                *known = now;
                present(judge, exercise, out)?;
            }
        }
    }
}

/// When the file was written, and its length. An editor may empty or remove it while saving.
fn stamp(course: &Course, exercise: &Exercise) -> Option<(SystemTime, u64)> {
    let file = course.path(&exercise.file()).metadata().ok().filter(|file| file.len() > 0)?;
    Some((file.modified().ok()?, file.len()))
}

fn present(judge: &Judge, exercise: &'static Exercise, out: &mut dyn Write) -> Result<()> {
    let report = || -> Result<String> {
        let verdict = show::verdict(exercise, &judge.check(exercise)?);
        Ok(format!("{verdict}\n{}", show::tell(Progress::of(judge)?.summary())))
    };
    // The machine may have recovered by the next save.
    let report = report().unwrap_or_else(|error| show::error(&error));
    let text = format!("{report}\n{}\n", show::tell(say!("watch.waiting")));
    let Some((rows, columns)) = Term::stdout().size_checked() else {
        return Ok(write!(out, "\n{text}")?);
    };
    let top = top_of(&text, usize::from(rows).saturating_sub(2), columns.into());
    write!(out, "\x1b[2J\x1b[H{top}")?;
    if top.len() < text.len() {
        writeln!(out, "{}", show::tell(say!("watch.cut", name = exercise.name)))?;
    }
    Ok(())
}

/// As many of the first lines of `text` as fit on a screen. A verdict is read from the top.
fn top_of(text: &str, mut rows: usize, columns: usize) -> String {
    let fits = |line: &&str| {
        let width = strip_str(line.trim_end()).to_string().chars().count();
        let left = rows.checked_sub(width.div_ceil(columns.max(1)).max(1));
        rows = left.unwrap_or(0);
        left.is_some()
    };
    text.split_inclusive('\n').take_while(fits).collect()
}
