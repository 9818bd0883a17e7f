//! The course on disk: pages, starters and the learner's files.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result};
use mazebook::say;
use mazebook::words::Language;

use crate::catalogue::exercise::Exercise;
use crate::catalogue::pages::Page;
use crate::source;
use crate::trouble::Trouble;

/// A copy of the repository.
#[derive(Debug, Clone)]
pub struct Course {
    root: PathBuf,
}

impl Course {
    /// The repository that cargo ran this program from.
    pub fn open() -> Result<Self> {
        // Cargo's word at run time still holds after the folder has been moved. Every package
        // that runs the judge is directly inside `tests`.
        let package =
            env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        let root = Path::new(&package).ancestors().nth(2).context("the package is not in tests")?;
        Ok(Self { root: root.to_owned() })
    }

    /// The full path of `file`, which is given from the top of the repository.
    pub fn path(&self, file: &str) -> PathBuf {
        self.root.join(file)
    }

    /// The text of `file`, which is given from the top of the repository.
    pub fn read(&self, file: &str) -> Result<String> {
        fs::read_to_string(self.path(file)).context(Trouble(say!("course.unreadable", file)))
    }

    /// The exercise's page in the book.
    pub fn page(&self, exercise: &Exercise, language: Language) -> Result<Page> {
        let file = format!("book/{}/exercises/{}.md", language.code(), exercise.name);
        Page::parse(&self.read(&file)?).context(file)
    }

    /// One of the exercise's files in `tests/judge/answers`, such as `solution`.
    pub fn answer(&self, exercise: &Exercise, stem: &str) -> Result<String> {
        self.read(&format!("tests/judge/answers/{}/{stem}.rs", exercise.name))
    }

    /// The exercise's file as it is shipped: the task, and then the starter.
    pub fn starter(&self, exercise: &Exercise) -> Result<String> {
        let task = self.page(exercise, Language::English)?.as_comment(exercise.name);
        Ok(task + "\n" + &self.answer(exercise, "starter")?)
    }

    /// The learner's file, started or not.
    pub fn source(&self, exercise: &Exercise) -> Result<String> {
        let (file, name) = (exercise.file(), exercise.name);
        let bytes = fs::read(self.path(&file));
        Ok(source::decode(&bytes.context(Trouble(say!("course.lost", file, name)))?))
    }

    /// The contents of `file`, unless it is missing or its code is still the starter's.
    pub fn work(&self, exercise: &Exercise, file: &Path) -> Result<Option<String>> {
        let bytes = match fs::read(file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes.context(Trouble(say!("course.unreadable", file = file.display())))?,
        };
        let source = source::decode(&bytes);
        Ok(source::differs(&source, &self.answer(exercise, "starter")?).then_some(source))
    }

    /// The learner's own work on the exercise, if it is started.
    pub fn own_work(&self, exercise: &Exercise) -> Result<Option<String>> {
        self.work(exercise, &self.path(&exercise.file()))
    }
}
