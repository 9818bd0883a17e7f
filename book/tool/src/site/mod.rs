//! Builds the site: an edition of the book for each language, and the pages that lead to them.

mod doors;
mod search;

use std::path::Path;
use std::sync::LazyLock;
use std::time::SystemTime;
use std::{env, fs, thread};

use anyhow::Result;
use mazebook::{say, words::Language};
use mdbook_driver::{MDBook, config::Config};
use serde_json::json;
use walkdir::{DirEntry, WalkDir};

use crate::files::{self, repository};
use crate::preprocessor;

pub use doors::failure;

/// Builds the editions that are out of date, side by side.
pub fn build() -> Result<()> {
    let builds = Vec::from_iter(Language::all().map(|it| thread::spawn(move || refresh(it))));
    // All are waited for, so that none is still writing when the next build begins.
    let results = Vec::from_iter(builds.into_iter().map(|build| build.join()));
    results.into_iter().try_for_each(|result| result.expect("a build does not panic"))?;
    fs::write(files::site().join("index.html"), doors::front())?;
    Ok(fs::write(files::site().join("404.html"), doors::not_found())?)
}

/// A text that changes whenever a source of any edition does.
pub fn sources_stamp() -> String {
    Language::all().map(stamp).collect()
}

fn refresh(language: Language) -> Result<()> {
    let output = files::site().join(language.code());
    let (record, sources) = (output.join(".built-from"), stamp(language));
    if !fs::read_to_string(&record).is_ok_and(|built_from| built_from == sources) {
        build_edition(language, &output)?;
        fs::write(record, sources)?;
    }
    Ok(())
}

/// When this program was built, and the last edit to anything that the edition could include.
fn stamp(language: Language) -> String {
    // Asked once, since cargo may replace the program while it serves.
    static PROGRAM: LazyLock<Option<SystemTime>> =
        LazyLock::new(|| modified(&env::current_exe().ok()?));
    let others = Vec::from_iter(Language::all().filter(|&it| it != language).map(files::prose));
    let is_source = |entry: &DirEntry| !others.iter().any(|other| other == entry.path());
    let walk = |folder| WalkDir::new(repository().join(folder)).into_iter().filter_entry(is_source);
    let entries = ["book", "snapshots", "src", "tests/it"].into_iter().flat_map(walk).flatten();
    format!("{:?} {:?}", *PROGRAM, entries.filter_map(|entry| modified(entry.path())).max())
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

fn build_edition(language: Language, output: &Path) -> Result<()> {
    let root = repository().join("book");
    let mut config = Config::from_disk(root.join("book.toml"))?;
    config.build.build_dir = output.to_owned();
    config.book.src = language.code().into();
    config.book.language = Some(say!("language.tag").in_language(language));
    config.book.description = Some(say!("site.description").in_language(language));
    // The preprocessor's command is for a stock `mdbook`. Here it is called directly.
    config.set("preprocessor", json!({}))?;
    let mut edition = MDBook::load_with_config(root, config)?;
    preprocessor::expand(&mut edition.book, language)?;
    edition.build()?;
    Ok(fs::write(output.join("sections.js"), search::script(&edition.book))?)
}
