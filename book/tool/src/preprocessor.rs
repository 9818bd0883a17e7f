//! The mdBook preprocessor, which expands the directives on every page.

use std::io;

use anyhow::{Context, Result};
use mazebook::{render::html, say, words::Language};
use mdbook_preprocessor::{Preprocessor, PreprocessorContext, book::Book};

use crate::directives;

pub struct Directives;

impl Preprocessor for Directives {
    fn name(&self) -> &str {
        "mazebook"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let folder = &context.config.book.src;
        let language = Language::all().find(|language| folder.ends_with(language.code()));
        let language = language.with_context(|| format!("no edition in {}", folder.display()))?;
        let words = format!("\n\n{}{}\n", html::script_words(language), other_editions(language));

        let mut results = Vec::new();
        book.for_each_chapter_mut(|page| {
            let expanded = directives::expand(&page.content, language);
            let expanded = expanded.with_context(|| format!("on the page \"{}\"", page.name));
            results.push(expanded.map(|content| page.content = content + &words));
        });
        results.into_iter().collect::<Result<()>>()?;
        Ok(book)
    }
}

/// The links that language.js puts in the menu bar.
fn other_editions(language: Language) -> String {
    let link = |other: Language| {
        let [tag, name] =
            [say!("language.tag"), say!("language.name")].map(|it| it.in_language(other));
        format!(r#"<a class="edition" lang="{tag}" data-folder="{}">{name}</a>"#, other.code())
    };
    let links: String = Language::all().filter(|&other| other != language).map(link).collect();
    format!(r#"<div class="editions" hidden>{links}</div>"#)
}

/// Does the same for a stock `mdbook`, which sends the book as JSON.
pub fn pipe() -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
    Ok(serde_json::to_writer(io::stdout().lock(), &Directives.run(&context, book)?)?)
}
