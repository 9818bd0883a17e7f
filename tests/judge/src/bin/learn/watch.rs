//! Rechecks an exercise whenever its file is saved.

use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Result;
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
    let verdict = course.verdict(exercise)?;
    write!(out, "{}", if io::stdout().is_terminal() { "\x1b[2J\x1b[H" } else { "\n" })?;
    show::verdict(exercise, &verdict, out)?;
    writeln!(
        out,
        "\n{}",
        Progress::of(course)?.summary().replace(", and run `cargo learn watch`", "")
    )?;
    Ok(writeln!(out, "Watching for a save. Ctrl-C stops.")?)
}
