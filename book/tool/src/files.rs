//! Where the book's sources are, and where its pages go.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::{Context, Result};
use judge::Comments;
use mazebook::{course::Lesson, words::Language};
use walkdir::WalkDir;

/// The top of the checkout that the tool is run in, which need not be where it was compiled.
pub fn repository() -> &'static Path {
    static TOP: LazyLock<PathBuf> = LazyLock::new(|| {
        let here = env::current_dir().unwrap_or_default();
        let top = here.ancestors().find(|folder| folder.join("book/book.toml").exists());
        top.unwrap_or(&here).to_owned()
    });
    &TOP
}

/// Where the prose of an edition is.
pub fn prose(language: Language) -> PathBuf {
    repository().join("book").join(language.code())
}

/// Where the built site is. Each edition has a folder in it, named by its language's code.
pub fn site() -> PathBuf {
    repository().join("target").join("book")
}

/// Reads a text file, naming it if that fails.
pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The text in which `listing::pseudocode` finds the lesson's pseudocode.
pub fn pseudocode(lesson: &Lesson, language: Language) -> Result<String> {
    match language {
        Language::English => Ok(lesson.source.to_owned()),
        _ => read(&prose(language).join(format!("pseudocode/{}.md", lesson.name))),
    }
}

/// The edition's translations of the comments in the Rust.
pub fn comments(language: Language) -> Result<Comments> {
    match language {
        Language::English => Ok(Comments::default()),
        _ => Ok(Comments::parse(&read(&prose(language).join("comments.txt"))?)),
    }
}

/// The files under `folder` that have this `extension`, in order and relative to it.
pub fn under(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|its| its == extension) {
            found.push(path.strip_prefix(folder)?.to_owned());
        }
    }
    Ok(found)
}
