//! The mdBook preprocessor, which expands the directives on every page.

use std::io;

use anyhow::{Context, Result};
use mdbook_preprocessor::{Preprocessor, PreprocessorContext, book::Book};

use crate::{directives, edition::Edition};

pub struct Directives;

impl Preprocessor for Directives {
    fn name(&self) -> &str {
        "mazebook"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let folder = &context.config.book.src;
        let edition = Edition::all().find(|edition| folder.ends_with(edition.name()));
        let edition = edition.with_context(|| format!("no edition in {}", folder.display()))?;

        let mut results = Vec::new();
        book.for_each_chapter_mut(|page| {
            let expanded = directives::expand(&page.content, edition);
            let expanded = expanded.with_context(|| format!("on the page \"{}\"", page.name));
            results.push(expanded.map(|content| page.content = content));
        });
        results.into_iter().collect::<Result<()>>()?;
        Ok(book)
    }
}

/// Does the same for a stock `mdbook`, which sends the book as JSON.
pub fn pipe() -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
    Ok(serde_json::to_writer(io::stdout().lock(), &Directives.run(&context, book)?)?)
}
