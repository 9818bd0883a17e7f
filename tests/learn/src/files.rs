//! Everything that writes to a learner's exercise files. No work is replaced without a copy.

use std::io::Write;
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result};
use judge::{Course, EXERCISES, Exercise, Trouble, task};
use mazebook::words::Language;
use mazebook::{output, say};

use crate::show::tell;

/// Git ignores it.
const SAVED: &str = "tests/exercises/saved";
/// Each starter as it was last written, by which it is still known after the course has changed.
/// It must outlast `cargo clean`, and is hidden so that nobody takes it for saved work.
const WRITTEN: &str = "tests/exercises/saved/.starters";

/// An exercise's file, as it was found.
struct File<'a> {
    course: &'a Course,
    exercise: &'a Exercise,
    /// `None` if it is missing.
    bytes: Option<Vec<u8>>,
}

/// Starts the exercise again.
pub fn reset(course: &Course, exercise: &Exercise, out: &mut dyn Write) -> Result<()> {
    let file = File::read(course, exercise)?;
    if !file.is_untouched()? {
        writeln!(out, "{}", tell(say!("files.kept", copy = file.keep()?)))?;
    }
    file.start_again()?;
    Ok(writeln!(out, "{}", tell(say!("files.as-new", file = exercise.file())))?)
}

/// Gives every file the current task, and leaves the learner's code as it is.
pub fn refresh(course: &Course, out: &mut dyn Write) -> Result<()> {
    for exercise in EXERCISES {
        let (file, name) = (File::read(course, exercise)?, exercise.name);
        if file.is_untouched()? {
            file.start_again()?;
            continue;
        }
        let comment = course.task(exercise, Language::of_user())?;
        let old = file.bytes.as_deref().and_then(|bytes| str::from_utf8(bytes).ok());
        match old.and_then(|old| task::replace(old, &comment, name)) {
            Some(new) if Some(new.as_str()) == old => {}
            Some(new) => {
                let copy = file.keep()?;
                file.write(&new)?;
                writeln!(out, "{}", tell(say!("files.new-task", name, copy)))?;
            }
            None => writeln!(out, "{}", tell(say!("files.left", name)))?,
        }
    }
    Ok(writeln!(out, "{}", tell(say!("files.refreshed")))?)
}

/// Puts the files that nobody has touched into the learner's language.
pub fn translate_starters(course: &Course) {
    for exercise in EXERCISES {
        // The judge will have more to say of a file that cannot be read, and needs none written.
        _ = File::read(course, exercise).and_then(|file| {
            if file.bytes.is_some() && file.is_untouched()? { file.start_again() } else { Ok(()) }
        });
    }
}

impl<'a> File<'a> {
    fn read(course: &'a Course, exercise: &'a Exercise) -> Result<Self> {
        let file = exercise.file();
        let bytes = match fs::read(course.path(&file)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            bytes => Some(bytes.context(Trouble(say!("course.unreadable", file)))?),
        };
        Ok(Self { course, exercise, bytes })
    }

    /// Whether not a byte of it is the learner's.
    fn is_untouched(&self) -> Result<bool> {
        let Some(bytes) = &self.bytes else { return Ok(true) };
        for language in Language::all() {
            if self.course.starter(self.exercise, language)?.as_bytes() == bytes {
                return Ok(true);
            }
        }
        Ok(fs::read(self.course.path(WRITTEN).join(self.exercise.name))
            .is_ok_and(|it| it == *bytes))
    }

    /// Saves a copy, and gives its name.
    fn keep(&self) -> Result<String> {
        let folder = self.course.path(SAVED);
        let mut names = (1..).map(|number| format!("{}-{number}.rs", self.exercise.name));
        let name = names.find(|name| !folder.join(name).exists()).expect("numbers do not run out");
        save_in(&folder, &name, self.bytes.as_deref().unwrap_or_default())?;
        Ok(format!("{SAVED}/{name}"))
    }

    fn start_again(&self) -> Result<()> {
        let starter = self.course.starter(self.exercise, Language::of_user())?;
        if self.bytes.as_deref() != Some(starter.as_bytes()) {
            self.write(&starter)?;
            // Without it, the file would later be taken for work, which loses nothing.
            _ = save_in(&self.course.path(WRITTEN), self.exercise.name, starter);
        }
        Ok(())
    }

    fn write(&self, text: &str) -> Result<()> {
        save(&self.course.path(&self.exercise.file()), text)
    }
}

/// Writes the whole of `contents` or, if the disk is full, leaves `path` as it was.
pub fn save(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    Ok(output::save(path, |file| file.write_all(contents.as_ref())).map_err(Trouble)?)
}

/// The same, making its folder if need be.
pub fn save_in(folder: &Path, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
    // If this fails, saving will say why.
    _ = fs::create_dir_all(folder);
    save(&folder.join(name), contents)
}
