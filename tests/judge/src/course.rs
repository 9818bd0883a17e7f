//! The course on disk: pages, starters and the learner's files.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result};
use mazebook::say;
use mazebook::words::Language;

use crate::catalogue::exercise::Exercise;
use crate::catalogue::pages::Page;
use crate::comments::Comments;
use crate::trouble::Trouble;
use crate::{source, task};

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

    /// The translations of the comments in the course's Rust.
    pub fn comments(&self, language: Language) -> Result<Comments> {
        if language == Language::English {
            return Ok(Comments::default());
        }
        Ok(Comments::parse(&self.read(&format!("book/{}/comments.txt", language.code()))?))
    }

    /// The comment that opens the exercise's file.
    pub fn task(&self, exercise: &Exercise, language: Language) -> Result<String> {
        Ok(task::comment(&self.page(exercise, language)?, exercise.name, language))
    }

    /// The exercise's file as a learner first meets it. It is shipped in English.
    pub fn starter(&self, exercise: &Exercise, language: Language) -> Result<String> {
        let code = self.comments(language)?.translate(&self.answer(exercise, "starter")?);
        Ok(self.task(exercise, language)? + "\n" + &code)
    }

    /// The model solution.
    pub fn solution(&self, exercise: &Exercise, language: Language) -> Result<String> {
        Ok(self.comments(language)?.translate(&self.answer(exercise, "solution")?))
    }

    /// The learner's file, started or not.
    pub fn source(&self, exercise: &Exercise) -> Result<String> {
        let (file, name) = (exercise.file(), exercise.name);
        let bytes = fs::read(self.path(&file));
        Ok(source::decode(&bytes.context(Trouble(say!("course.lost", file, name)))?))
    }

    /// Whether `source` has other code than the exercise's starter.
    pub fn is_started(&self, exercise: &Exercise, source: &str) -> Result<bool> {
        Ok(source::differs(source, &self.answer(exercise, "starter")?))
    }

    /// The learner's file, unless it is missing or not started.
    pub fn own_work(&self, exercise: &Exercise) -> Result<Option<String>> {
        let file = exercise.file();
        let bytes = match fs::read(self.path(&file)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes.context(Trouble(say!("course.unreadable", file)))?,
        };
        let source = source::decode(&bytes);
        Ok(self.is_started(exercise, &source)?.then_some(source))
    }
}
