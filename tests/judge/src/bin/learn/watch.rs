//! Rechecks an exercise whenever its file is saved.

use std::io::Write;
use std::thread;
use std::time::{Duration, SystemTime};

use anstream::adapter::strip_str;
use anyhow::Result;
use console::Term;
use judge::{Course, EXERCISES, Exercise, Progress};

use crate::show;

/// Asking after a few dozen files this often costs little, and works on every file system.
const PAUSE: Duration = Duration::from_millis(10);

/// Runs until it is interrupted.
pub fn watch(course: &Course, out: &mut dyn Write) -> Result<()> {
    let mut stamps: Vec<_> = EXERCISES.iter().map(|exercise| stamp(course, exercise)).collect();
    course.warm_up()?;
    let next = Progress::of(course)?.next().map(|&(exercise, _)| exercise);
    present(course, next.unwrap_or(&EXERCISES[0]), out)?;
    loop {
        thread::sleep(PAUSE);
        for (exercise, known) in EXERCISES.iter().zip(&mut stamps) {
            let now = stamp(course, exercise);
            if now.is_some() && now != *known {
                *known = now;
                present(course, exercise, out)?;
            }
        }
    }
}

/// When the file was written, and its length. An editor may empty or remove it while saving.
fn stamp(course: &Course, exercise: &Exercise) -> Option<(SystemTime, u64)> {
    let file = course.path(&exercise.file()).metadata().ok().filter(|file| file.len() > 0)?;
    Some((file.modified().ok()?, file.len()))
}

fn present(course: &Course, exercise: &'static Exercise, out: &mut dyn Write) -> Result<()> {
    let mut text = Vec::new();
    show::verdict(exercise, &course.verdict(exercise)?, &mut text)?;
    let summary = Progress::of(course)?.summary().replace(", and run `cargo learn watch`", "");
    let text =
        format!("{}\n{summary}\nWatching for a save. Ctrl-C stops.\n", String::from_utf8(text)?);
    let Some((rows, columns)) = Term::stdout().size_checked() else {
        return Ok(write!(out, "\n{text}")?);
    };
    let top = top_of(&text, usize::from(rows).saturating_sub(2), columns.into());
    write!(out, "\x1b[2J\x1b[H{top}")?;
    if top.len() < text.len() {
        writeln!(out, "… For the rest: cargo learn check {}", exercise.name)?;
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
