//! What a learner may call, cut from the source: each public name, under its first paragraph.

use anyhow::{Context, Result, ensure};

use super::call::{Call, code_block};
use crate::files::{comments, read, repository};

/// `{{#api FILE NAME...}}`: those functions and types, with their public fields and methods.
pub fn api(call: &Call) -> Result<String> {
    let (file, names) = call.args.split_first().context("expected a file")?;
    let source = read(&repository().join(file))?;
    let items = items(&Vec::from_iter(source.lines()));
    let mut outlines = Vec::new();
    for name in names {
        let about = Vec::from_iter(items.iter().filter(|item| item.is_about(name)));
        ensure!(!about.is_empty(), "no public item is called `{name}`");
        outlines.extend(about.into_iter().map(Item::outline));
    }
    Ok(code_block("rust", &comments(call.language)?.translate(&outlines.join("\n"))))
}

/// An item or a member of one, in source that rustfmt has laid out.
struct Item {
    /// The first paragraph of its doc comment, as lines of that comment.
    summary: String,
    /// Up to its body, on one line.
    head: String,
    members: Vec<Item>,
}

impl Item {
    fn is_about(&self, name: &str) -> bool {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let mut words = self.head.split(|c| !is_word(c));
        match self.head.strip_prefix("pub ") {
            Some(_) => words.nth(2) == Some(name),
            None => {
                self.head.starts_with("impl")
                    && !self.head.contains(" for ")
                    && words.any(|it| it == name)
            }
        }
    }

    fn outline(&self) -> String {
        let has_variants = self.head.contains("enum ");
        let public = self.members.iter().filter(|it| has_variants || it.head.starts_with("pub "));
        let members = String::from_iter(public.map(Self::outline));
        let body = String::from_iter(members.lines().map(|line| format!("    {line}\n")));
        let Self { summary, head, .. } = self;
        match body.is_empty() || head.contains("fn ") {
            true => format!("{summary}{head}\n"),
            false => format!("{summary}{head} {{\n{body}}}\n"),
        }
    }
}

/// The items that begin at the margin of `lines`.
fn items(mut lines: &[&str]) -> Vec<Item> {
    let mut found = Vec::new();
    while let Some(start) = lines.iter().position(|line| line.starts_with(char::is_alphabetic)) {
        let docs = lines[..start].iter().skip_while(|line| !line.starts_with("/// "));
        let summary =
            docs.take_while(|line| line.starts_with("/// ")).map(|line| format!("{line}\n"));
        let rest = &lines[start..];
        // Only its parameters, which are indented, end in a comma before its head does.
        let ends = |line: &&str| !line.starts_with(' ') && line.ends_with(['{', '}', ';', ',']);
        let (head, rest) =
            rest.split_at(rest.iter().position(ends).map_or(rest.len(), |at| at + 1));
        let has_body = head.last().is_some_and(|line| line.ends_with('{'));
        let length = if has_body {
            rest.iter().take_while(|line| !line.starts_with('}')).count()
        } else {
            0
        };
        let body = Vec::from_iter(rest[..length].iter().map(|line| line.get(4..).unwrap_or("")));
        let head = Vec::from_iter(head.iter().map(|line| line.trim())).join(" ");
        let head = head.replace("( ", "(").replace(", )", ")").trim_end_matches(" {").to_owned();
        found.push(Item { summary: summary.collect(), head, members: items(&body) });
        lines = &rest[length..];
    }
    found
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_outline_has_the_public_names_and_their_first_paragraphs() {
        let source = "impl Cell {\n    /// Makes one.\n    ///\n    /// More.\n    #[inline]\n    \
            pub fn new(\n        open: bool,\n    ) -> Self {\n        pub(self) fn inner() {}\n    }\n\n    \
            /// Hidden.\n    fn own() {}\n}";
        let [item] = &super::items(&Vec::from_iter(source.lines()))[..] else { panic!() };
        assert!(item.is_about("Cell") && !item.is_about("new"));
        let outline = "impl Cell {\n    /// Makes one.\n    pub fn new(open: bool) -> Self\n}\n";
        assert_eq!(item.outline(), outline);
    }
}
