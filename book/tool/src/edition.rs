//! The book in one language: where its files are, and how it is built.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::SystemTime;
use std::{env, fs, thread};

use anyhow::{Context, Result};
use mazebook::{course::Chapter, replay::Language};
use mdbook_driver::{MDBook, config::Config};
use walkdir::{DirEntry, WalkDir};

use crate::preprocessor::Directives;

/// The top of the repository.
pub fn repository() -> &'static Path {
    let tool = Path::new(env!("CARGO_MANIFEST_DIR"));
    tool.ancestors().nth(2).expect("the tool is in book/tool")
}

/// Reads a text file, naming it if that fails.
pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

/// The book in one language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edition {
    English,
    Chinese,
}

impl Edition {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::English, Self::Chinese].into_iter()
    }

    /// The name of its folder, under both `book` and `target/book`.
    pub fn name(self) -> &'static str {
        self.pick("en", "zh")
    }

    /// The language in which the library should word its pictures.
    pub fn language(self) -> Language {
        match self {
            Self::English => Language::English,
            Self::Chinese => Language::Chinese,
        }
    }

    /// Whichever of two wordings is in this edition's language.
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        self.language().pick(english, chinese)
    }

    /// Where its prose is.
    pub fn folder(self) -> PathBuf {
        repository().join("book").join(self.name())
    }

    /// Where its built pages go.
    pub fn output(self) -> PathBuf {
        repository().join("target").join("book").join(self.name())
    }

    /// Reads a file of its folder.
    pub fn read(self, file: &str) -> Result<String> {
        read(&self.folder().join(file))
    }

    /// The text in which `listing::pseudocode` finds the chapter's pseudocode.
    pub fn pseudocode(self, chapter: &Chapter) -> Result<String> {
        match self {
            Self::English => Ok(chapter.source.to_owned()),
            Self::Chinese => self.read(&format!("pseudocode/{}.md", chapter.name)),
        }
    }

    /// Builds the editions that are out of date, side by side.
    pub fn build_all() -> Result<()> {
        let builds: Vec<_> =
            Self::all().map(|edition| thread::spawn(move || edition.refresh())).collect();
        builds.into_iter().try_for_each(|build| build.join().expect("a build does not panic"))
    }

    fn refresh(self) -> Result<()> {
        let (stamp, sources) = (self.output().join(".built-from"), self.age_of_sources());
        if !fs::read_to_string(&stamp).is_ok_and(|built_from| built_from == sources) {
            self.build()?;
            fs::write(stamp, sources)?;
        }
        Ok(())
    }

    /// When this program was built, and the last edit to anything that a page could include.
    fn age_of_sources(self) -> String {
        // Asked once, since cargo may replace the program while it serves.
        static PROGRAM: LazyLock<Option<SystemTime>> =
            LazyLock::new(|| modified(&env::current_exe().ok()?));
        let ignored = [self.pick("zh", "en"), ".git", "node_modules", "target"];
        let is_source = |entry: &DirEntry| !ignored.iter().any(|name| entry.file_name() == *name);
        let entries = WalkDir::new(repository()).min_depth(1).into_iter().filter_entry(is_source);
        let last_edit = entries.flatten().filter_map(|entry| modified(entry.path())).max();
        format!("{:?} {last_edit:?}", *PROGRAM)
    }

    fn build(self) -> Result<()> {
        let root = repository().join("book");
        let mut config = Config::from_disk(root.join("book.toml"))?;
        config.book.src = self.name().into();
        config.build.build_dir = self.output();
        if self == Self::Chinese {
            config.book.language = Some("zh-CN".into());
            config.book.description = Some("用 Rust 学迷宫搜索".into());
        }
        // Having the name that book.toml gives, this takes the place of the command there.
        MDBook::load_with_config(root, config)?.with_preprocessor(Directives).build()
    }
}
