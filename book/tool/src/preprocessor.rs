//! Turns each page as it was written into the Markdown that mdBook renders.

use std::io;

use anyhow::{Context, Result};
use mazebook::{render::html, say, words::Language};
use mdbook_preprocessor::book::Book;

use crate::directives;

/// Expands the directives on every page, and adds what the scripts need.
pub fn expand(book: &mut Book, language: Language) -> Result<()> {
    let ending = format!("\n\n{}{}\n", html::script_words(language), other_editions(language));
    let mut results = Vec::new();
    book.for_each_chapter_mut(|page| {
        let file = page.path.clone().unwrap_or_default();
        let expanded = directives::expand(&page.content, language)
            .with_context(|| format!("book/{}/{}", language.code(), file.display()));
        results.push(expanded.map(|content| page.content = content + &ending));
    });
    results.into_iter().collect()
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

/// Acts as the preprocessor of a stock `mdbook`, which sends the book as JSON.
pub fn pipe() -> Result<()> {
    let (context, mut book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
    let folder = &context.config.book.src;
    let language = Language::all().find(|language| folder.ends_with(language.code()));
    expand(&mut book, language.with_context(|| format!("no edition in {}", folder.display()))?)?;
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}
