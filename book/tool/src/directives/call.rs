//! What every directive is given, and the forms of text that several of them give back.

use anyhow::{Context, Result, anyhow, bail};
use mazebook::words::{Language, Text};

use crate::files;

/// One use of a directive.
#[derive(Debug)]
pub struct Call<'a> {
    /// The language of the page.
    pub language: Language,
    pub name: &'a str,
    /// The bare arguments.
    pub args: Vec<&'a str>,
    /// The quoted arguments, without their quotes.
    pub words: Vec<&'a str>,
}

impl<'a> Call<'a> {
    pub fn new(name: &'a str, arguments: &'a str, language: Language) -> Self {
        // Splitting at the quotes gives bare and quoted stretches by turns.
        let stretches = arguments.split('"');
        let args = stretches.clone().step_by(2).flat_map(str::split_whitespace).collect();
        Self { language, name, args, words: stretches.skip(1).step_by(2).collect() }
    }

    /// The bare arguments, of which there must be exactly `N`.
    pub fn args<const N: usize>(&self) -> Result<[&'a str; N]> {
        self.args.as_slice().try_into().map_err(|_| anyhow!("expected {N} bare arguments"))
    }

    /// The quoted arguments, of which there must be exactly `N`.
    pub fn words<const N: usize>(&self) -> Result<[&'a str; N]> {
        self.words.as_slice().try_into().map_err(|_| anyhow!("expected {N} quoted arguments"))
    }

    /// Reads a file of the page's edition.
    pub fn read(&self, file: &str) -> Result<String> {
        files::read(&files::prose(self.language).join(file))
    }

    /// `text` in the page's language.
    pub fn show(&self, text: Text) -> String {
        text.in_language(self.language)
    }
}

/// `text` as a Markdown code block.
pub fn code_block(language: &str, text: &str) -> String {
    format!("```{language}\n{}\n```", text.trim_end_matches('\n'))
}

/// All of `text`, or with a `range` of two numbers, those lines of it, counted from 1.
pub fn excerpt(text: &str, range: &[&str]) -> Result<String> {
    let lines: Vec<&str> = text.lines().collect();
    let (first, last): (usize, usize) = match range {
        [] => (1, lines.len()),
        [first, "end"] => (first.parse()?, lines.len()),
        [first, last] => (first.parse()?, last.parse()?),
        _ => bail!("expected a first and a last line"),
    };
    let chosen = lines.get(first.saturating_sub(1)..last);
    Ok(chosen.with_context(|| format!("there are only {} lines", lines.len()))?.join("\n"))
}
