//! Notices when an exercise is saved.

use std::iter::{self, Cycle};
use std::ops::Range;
use std::time::SystemTime;

use judge::{Course, EXERCISES, Exercise};

/// When a file was written, and its length.
type Stamp = (SystemTime, u64);

/// How many files a look takes in, besides the one that is open.
const OTHERS: usize = 4;

/// Asking after a few files many times a second costs little, and works on every file system.
pub struct Saves<'a> {
    course: &'a Course,
    stamps: Vec<Option<Stamp>>,
    /// The places of the exercises, round and round.
    turns: Cycle<Range<usize>>,
}

impl<'a> Saves<'a> {
    pub fn from_now(course: &'a Course) -> Self {
        let stamps = EXERCISES.iter().map(|exercise| stamp(course, exercise)).collect();
        Self { course, stamps, turns: (0..EXERCISES.len()).cycle() }
    }

    /// An exercise that has been saved since it was last given. The one in the place `open` is by
    /// far the likeliest, so it is looked at every time, and the others take turns.
    pub fn poll(&mut self, open: usize) -> Option<&'static Exercise> {
        iter::once(open).chain(self.turns.by_ref().take(OTHERS)).find_map(|place| {
            let now = stamp(self.course, &EXERCISES[place])?;
            (self.stamps[place].replace(now) != Some(now)).then_some(&EXERCISES[place])
        })
    }
}

/// An editor may empty or remove the file while it saves.
fn stamp(course: &Course, exercise: &Exercise) -> Option<Stamp> {
    let file = course.path(&exercise.file()).metadata().ok().filter(|file| file.len() > 0)?;
    Some((file.modified().ok()?, file.len()))
}
