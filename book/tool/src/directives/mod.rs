//! `{{#name argument "quoted words"}}`: how a page gets anything that the code can produce.
//!
//! Bare arguments are the same in every edition, and quoted ones are translated. Any failure
//! fails the build. Write `\{{#name}}` to show a directive instead of running it.

mod api;
mod call;
mod comparisons;
mod cuts;
mod doors;
mod exercises;
mod experiments;
mod heaps;
mod jumps;
mod listings;
mod predictions;
mod questions;
mod reasons;
mod robots;
mod runs;
mod speed;
mod steppers;
mod times;
mod turns;
mod vertices;

use std::sync::LazyLock;

use anyhow::{Context, Result, bail};
use mazebook::words::Language;
use regex::{Captures, Regex};

use call::Call;

type Directive = fn(&Call) -> Result<String>;

const DIRECTIVES: &[(&str, Directive)] = &[
    ("item", listings::item),
    ("api", api::api),
    ("include", listings::include),
    ("snapshot", listings::snapshot),
    ("diff", listings::diff),
    ("maze", runs::maze),
    ("trace", runs::trace),
    ("cells", runs::cells),
    ("run", runs::run),
    ("compare", runs::compare),
    ("paths", runs::paths),
    ("order", runs::order),
    ("figure", steppers::figure),
    ("stepper", steppers::stepper),
    ("predict", steppers::predict),
    ("race", steppers::race),
    ("playground", steppers::race),
    ("showcase", steppers::race),
    ("gallery", comparisons::gallery),
    ("weights", comparisons::weights),
    ("fact", experiments::fact),
    ("plot", experiments::plot),
    ("times", times::times),
    ("questions", questions::questions),
    ("exercises", exercises::exercises),
    ("speed", speed::speed),
    ("rounds", speed::rounds),
];

/// What the directive stands for.
pub fn run(call: &Call) -> Result<String> {
    let found = DIRECTIVES.iter().find(|(name, _)| *name == call.name);
    found.with_context(|| format!("there is no directive called `{}`", call.name))?.1(call)
}

static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?<escape>\\)?\{\{#(?<name>[a-z_-]+)(?<arguments>[^{}]*)\}\}")
        .expect("it is valid")
});

fn parse<'a>(directive: &Captures<'a>, language: Language) -> Call<'a> {
    let part = |name| directive.name(name).map_or("", |part| part.as_str());
    Call::new(part("name"), part("arguments"), language)
}

/// Refuses what was meant for a directive and would be printed as text: two opening braces, or
/// a directive's name and arguments before a closing one.
fn refuse_malformed(page: &str) -> Result<()> {
    static MALFORMED: LazyLock<Regex> = LazyLock::new(|| {
        let names = Vec::from_iter(DIRECTIVES.iter().map(|(name, _)| *name)).join("|");
        Regex::new(&format!(r"\{{\{{.*|\{{?[{{#] *({names}) +[^\s{{}}][^{{}}\n]*\}}+"))
            .expect("it is valid")
    });
    match MALFORMED.find(&DIRECTIVE.replace_all(page, "{}")) {
        Some(found) => bail!("`{}` is not of the form {{{{#name arguments}}}}", found.as_str()),
        None => Ok(()),
    }
}

/// The directives that `page` runs.
pub fn calls(page: &str, language: Language) -> Result<impl Iterator<Item = Call<'_>>> {
    refuse_malformed(page)?;
    let live = DIRECTIVE.captures_iter(page).filter(|found| found.name("escape").is_none());
    Ok(live.map(move |directive| parse(&directive, language)))
}

/// `text` with its directives taken out.
pub fn without_calls(text: &str) -> String {
    DIRECTIVE.replace_all(text, "").into_owned()
}

/// `page` with each directive replaced by its result.
pub fn expand(page: &str, language: Language) -> Result<String> {
    refuse_malformed(page)?;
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
    fn a_malformed_directive_fails_the_build() {
        for page in [
            "{{#maze song}",
            "{#maze song}}",
            "{#maze song}",
            "{{maze song}}",
            "{maze song}}",
            "#maze song}}",
            "{{ #maze song }}",
            "{{# maze song}}",
            "{{#Maze song}}",
            "{{#maze song and {{#maze song}}",
            "{{#mase song}",
        ] {
            let error = expand(page, Language::English).expect_err(page).to_string();
            assert!(error.contains("is not of the form"), "{page}: {error}");
        }
        let sound =
            "## The run {#run}\n[It](#run) is `Lane { run }`, or {\"maze\": {\"rows\": 1}}.";
        assert_eq!(expand(sound, Language::English).unwrap(), sound);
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
