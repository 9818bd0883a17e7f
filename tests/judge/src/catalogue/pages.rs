//! The words that the judge shares with the book, read from the book's own Markdown.

use anyhow::{Context, Result};

/// An exercise's page: a `#` title, the task, and three hints under `##` headings.
pub struct Page {
    /// What the exercise is called in words.
    pub title: String,
    /// What to do.
    pub task: String,
    /// Each hint's heading and text, from a nudge to nearly the answer.
    pub hints: [(String, String); 3],
}

impl Page {
    /// Splits the text of a page into its parts.
    pub fn parse(markdown: &str) -> Result<Self> {
        let mut sections = sections(markdown);
        let (title, task) = sections.next().context("the page has no title")?;
        let hints =
            sections.collect::<Vec<_>>().try_into().ok().context("the page needs three hints")?;
        Ok(Self { title, task, hints })
    }
}

/// Each heading, with the text under it.
fn sections(markdown: &str) -> impl Iterator<Item = (String, String)> {
    let mut sections: Vec<(String, String)> = Vec::new();
    let mut in_code = false;
    for line in markdown.lines() {
        in_code ^= line.starts_with("```");
        if !in_code && line.starts_with('#') {
            sections.push((line.trim_start_matches('#').trim().to_owned(), String::new()));
        } else if let Some((_, body)) = sections.last_mut() {
            body.extend([line, "\n"]);
        }
    }
    sections.into_iter().map(|(heading, body)| (heading, body.trim().to_owned()))
}
