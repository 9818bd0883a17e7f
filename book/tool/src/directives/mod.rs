//! `{{#name argument "quoted words"}}`: how a page gets anything that the code can produce.
//!
//! Bare arguments are the same in every edition, and quoted ones are translated. Any failure
//! fails the build. Write `\{{#name}}` to show a directive instead of running it.

mod call;
mod exercises;
mod experiments;
mod listings;
mod predictions;
mod questions;
mod reasons;
mod runs;
mod speed;
mod steppers;
mod times;
mod turns;

use std::sync::LazyLock;

use anyhow::{Context, Result, bail};
use mazebook::words::Language;
use regex::{Captures, Regex};

use call::Call;

/// What the directive stands for.
pub fn run(call: &Call) -> Result<String> {
    match call.name {
        "item" => listings::item(call),
        "include" => listings::include(call),
        "snapshot" => listings::snapshot(call),
        "maze" => runs::maze(call),
        "trace" => runs::trace(call),
        "cells" => runs::cells(call),
        "run" => runs::run(call),
        "compare" => runs::compare(call),
        "paths" => runs::paths(call),
        "order" => runs::order(call),
        "figure" => steppers::figure(call),
        "stepper" => steppers::stepper(call),
        "predict" => steppers::predict(call),
        "race" | "playground" => steppers::race(call),
        "fact" => experiments::fact(call),
        "plot" => experiments::plot(call),
        "times" => times::times(call),
        "questions" => questions::questions(call),
        "exercises" => exercises::exercises(call),
        "speed" => speed::speed(call),
        "rounds" => speed::rounds(call),
        name => bail!("there is no directive called `{name}`"),
    }
}

static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?<escape>\\)?\{\{#(?<name>[a-z_-]+)(?<arguments>[^}]*)\}\}").expect("it is valid")
});

fn parse<'a>(directive: &Captures<'a>, language: Language) -> Call<'a> {
    let part = |name| directive.name(name).map_or("", |part| part.as_str());
    Call::new(part("name"), part("arguments"), language)
}

/// The directives that `page` runs.
pub fn calls(page: &str, language: Language) -> impl Iterator<Item = Call<'_>> {
    let live = DIRECTIVE.captures_iter(page).filter(|found| found.name("escape").is_none());
    live.map(move |directive| parse(&directive, language))
}

/// `text` with its directives taken out.
pub fn without_calls(text: &str) -> String {
    DIRECTIVE.replace_all(text, "").into_owned()
}

/// `page` with each directive replaced by its result.
pub fn expand(page: &str, language: Language) -> Result<String> {
    let mut expanded = String::new();
    let mut done = 0;
    for directive in DIRECTIVE.captures_iter(page) {
        let whole = directive.get_match();
        expanded += &page[done..whole.start()];
        expanded += &match whole.as_str().strip_prefix('\\') {
            Some(shown) => shown.to_owned(),
            None => run(&parse(&directive, language)).context(whole.as_str().to_owned())?,
        };
        done = whole.end();
    }
    Ok(expanded + &page[done..])
}

#[cfg(test)]
mod tests {
    use super::{Language, expand};

    #[test]
    fn a_number_comes_from_a_run() {
        let page = r"{{#run dfs song cells}} cells, \{{#shown}}";
        assert_eq!(expand(page, Language::English).unwrap(), "13 cells, {{#shown}}");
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
            let error = format!("{:#}", expand(directive, Language::English).unwrap_err());
            assert!(error.contains(directive) && error.contains(cause), "{error}");
        }
    }
}
