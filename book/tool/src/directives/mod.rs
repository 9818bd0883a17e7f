//! `{{#name argument "quoted words"}}`: how a page gets anything that the code can produce.
//!
//! Bare arguments are the same in every edition, and quoted ones are translated. Any failure
//! fails the build. Write `\{{#name}}` to show a directive instead of running it.

mod exercises;
mod experiments;
mod listings;
mod questions;
mod runs;
mod speed;
mod steppers;
mod times;
mod turns;

use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, bail};
use regex::{Captures, Regex};

pub use runs::algorithm;

use crate::edition::Edition;

/// One use of a directive.
#[derive(Debug)]
pub struct Call<'a> {
    pub edition: Edition,
    pub name: &'a str,
    /// The bare arguments.
    pub args: Vec<&'a str>,
    /// The quoted arguments, without their quotes.
    pub words: Vec<&'a str>,
}

impl<'a> Call<'a> {
    /// The bare arguments, of which there must be exactly `N`.
    pub fn args<const N: usize>(&self) -> Result<[&'a str; N]> {
        self.args.as_slice().try_into().map_err(|_| anyhow!("expected {N} bare arguments"))
    }

    /// The quoted arguments, of which there must be exactly `N`.
    pub fn words<const N: usize>(&self) -> Result<[&'a str; N]> {
        self.words.as_slice().try_into().map_err(|_| anyhow!("expected {N} quoted arguments"))
    }

    fn parse(directive: &Captures<'a>, edition: Edition) -> Self {
        let part = |name| directive.name(name).map_or("", |part| part.as_str());
        // Splitting at the quotes gives bare and quoted stretches by turns.
        let stretches = part("arguments").split('"');
        let args = stretches.clone().step_by(2).flat_map(str::split_whitespace).collect();
        Self { edition, name: part("name"), args, words: stretches.skip(1).step_by(2).collect() }
    }

    fn run(&self) -> Result<String> {
        match self.name {
            "item" => listings::item(self),
            "include" => listings::include(self),
            "snapshot" => listings::snapshot(self),
            "maze" => runs::maze(self),
            "trace" => runs::trace(self),
            "cells" => runs::cells(self),
            "run" => runs::run(self),
            "compare" => runs::compare(self),
            "paths" => runs::paths(self),
            "order" => runs::order(self),
            "figure" => steppers::figure(self),
            "stepper" => steppers::stepper(self),
            "predict" => steppers::predict(self),
            "race" | "playground" => steppers::race(self),
            "fact" => experiments::fact(self),
            "plot" => experiments::plot(self),
            "times" => times::times(self),
            "questions" => questions::questions(self),
            "exercises" => exercises::exercises(self),
            "speed" => speed::speed(self),
            "rounds" => speed::rounds(self),
            name => bail!("there is no directive called `{name}`"),
        }
    }
}

static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?<escape>\\)?\{\{#(?<name>[a-z_-]+)(?<arguments>[^}]*)\}\}").expect("it is valid")
});

/// The directives that `page` runs.
pub fn calls(page: &str, edition: Edition) -> impl Iterator<Item = Call<'_>> {
    let live = DIRECTIVE.captures_iter(page).filter(|found| found.name("escape").is_none());
    live.map(move |directive| Call::parse(&directive, edition))
}

/// `page` with each directive replaced by its result.
pub fn expand(page: &str, edition: Edition) -> Result<String> {
    let mut expanded = String::new();
    let mut done = 0;
    for directive in DIRECTIVE.captures_iter(page) {
        let whole = directive.get_match();
        expanded += &page[done..whole.start()];
        expanded += &match whole.as_str().strip_prefix('\\') {
            Some(shown) => shown.to_owned(),
            None => Call::parse(&directive, edition).run().context(whole.as_str().to_owned())?,
        };
        done = whole.end();
    }
    Ok(expanded + &page[done..])
}

/// `text` as a Markdown code block.
pub fn code_block(language: &str, text: &str) -> String {
    format!("```{language}\n{}\n```", text.trim_end_matches('\n'))
}

#[cfg(test)]
mod tests {
    use super::{Edition, expand};

    #[test]
    fn a_number_comes_from_a_run() {
        let page = r"{{#run dfs song cells}} cells, \{{#shown}}";
        assert_eq!(expand(page, Edition::English).unwrap(), "13 cells, {{#shown}}");
    }

    #[test]
    fn whatever_is_missing_fails_the_build() {
        for (directive, cause) in [
            ("{{#include src/lost.rs}}", "cannot read"),
            ("{{#item src/chapters/dfs.rs lost}}", "no item called `lost`"),
            ("{{#snapshot lost}}", "cannot read"),
            ("{{#maze lost}}", "cannot read"),
            ("{{#run dfs song}}", "expected 3"),
            ("{{#lost}}", "no directive"),
        ] {
            let error = format!("{:#}", expand(directive, Edition::English).unwrap_err());
            assert!(error.contains(directive) && error.contains(cause), "{error}");
        }
    }
}
