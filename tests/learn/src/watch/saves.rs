//! Notices when an exercise is saved.

use std::time::SystemTime;

use judge::{Course, EXERCISES, Exercise};

/// When a file was written, and its length.
type Stamp = (SystemTime, u64);

/// Asking after a few dozen files many times a second costs little, and works on every file system.
pub struct Saves<'a> {
    course: &'a Course,
    stamps: Vec<Option<Stamp>>,
}

impl<'a> Saves<'a> {
    pub fn from_now(course: &'a Course) -> Self {
        Self { course, stamps: EXERCISES.iter().map(|exercise| stamp(course, exercise)).collect() }
    }

    /// An exercise that has been saved since it was last given.
    pub fn poll(&mut self) -> Option<&'static Exercise> {
        EXERCISES.iter().zip(&mut self.stamps).find_map(|(exercise, known)| {
            let now = stamp(self.course, exercise)?;
            (known.replace(now) != Some(now)).then_some(exercise)
        })
    }
}

/// An editor may empty or remove the file while it saves.
fn stamp(course: &Course, exercise: &Exercise) -> Option<Stamp> {
    let file = course.path(&exercise.file()).metadata().ok().filter(|file| file.len() > 0)?;
    Some((file.modified().ok()?, file.len()))
}
