//! Text cut from the repository's files.

use anyhow::{Context, Result, ensure};
use mazebook::listing;

use super::call::{Call, code_block, excerpt};
use crate::files::{comments, read, repository};

/// `{{#item FILE NAME...}}`: Rust items, as one listing.
pub fn item(call: &Call) -> Result<String> {
    let (file, names) = call.args.split_first().context("expected a file")?;
    ensure!(!names.is_empty(), "expected the name of an item");
    let source = read(&repository().join(file))?;
    let cut = |name: &&str| {
        let item = listing::item(&source, name);
        let item = item.with_context(|| format!("no item called `{name}`"))?;
        // A test that is copied without this attribute never runs.
        let above = source.lines().take(item.first_line - 1).last().filter(|it| *it == "#[test]");
        Ok(Vec::from_iter(above.into_iter().chain(item.lines)).join("\n"))
    };
    let items = names.iter().map(cut).collect::<Result<Vec<_>>>()?;
    Ok(code_block("rust", &comments(call.language)?.translate(&items.join("\n\n"))))
}

/// `{{#include FILE}}`: a whole file, as it is.
pub fn include(call: &Call) -> Result<String> {
    let [file] = call.args()?;
    Ok(read(&repository().join(file))?.trim_end().to_owned())
}

/// `{{#snapshot NAME [FIRST LAST]}}`: the body of `snapshots/NAME.snap`, or those lines of it.
/// An edition gets its own, such as `NAME_zh.snap`, if there is one.
/// Like `include`, it leaves the fence to the page.
pub fn snapshot(call: &Call) -> Result<String> {
    let (name, range) = call.args.split_first().context("expected a snapshot's name")?;
    let path = |ending: &str| repository().join(format!("snapshots/{name}{ending}.snap"));
    let own = path(&format!("_{}", call.language.code()));
    let file = read(&if own.exists() { own } else { path("") })?;
    let (_header, body) = file.split_once("\n---\n").context("this is not a snapshot")?;
    excerpt(body, range)
}

/// `{{#diff NAME [FIRST LAST]}}`: such a snapshot of a diff, with its changed lines in colour.
pub fn diff(call: &Call) -> Result<String> {
    let coloured = |line: &str| match html_escape::encode_text(line) {
        line if line.contains("│+") => format!("<ins>{line}</ins>\n"),
        line if line.contains("│-") => format!("<del>{line}</del>\n"),
        line => format!("{line}\n"),
    };
    let lines = String::from_iter(snapshot(call)?.lines().map(coloured));
    Ok(format!("<pre class=\"printout\" tabindex=\"0\">{}</pre>", lines.trim_end()))
}
