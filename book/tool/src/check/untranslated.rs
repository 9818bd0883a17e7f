//! English that is left in another edition: in its comments, its sentences or its prose.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use anyhow::Result;
use judge::{Comments, EXERCISES};
use mazebook::words::Language::{self, English};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use regex::Regex;

use crate::directives;
use crate::files::{self, prose, read, repository};

/// A line for each such fault of the edition.
pub fn faults(language: Language) -> Result<Vec<String>> {
    if language == English {
        return Ok(Vec::new());
    }
    Ok([comments(language)?, copied_lines(language)?].concat())
}

/// Comments that a reader is shown and that have no translation, and translations of none.
fn comments(language: Language) -> Result<Vec<String>> {
    let (translations, code) = (files::comments(language)?, language.code());
    let known = BTreeSet::from_iter(translations.known());
    let shown = BTreeSet::from_iter(shown_rust()?.iter().flat_map(|rust| Comments::within(rust)));
    let missing = shown.iter().filter(|comment| !known.contains(comment.as_str()));
    let missing = missing.map(|comment| format!("{code}/comments.txt lacks: // {comment}"));

    let mut anywhere = Vec::from_iter(shown.iter().cloned());
    for folder in ["src", "tests/judge"].map(|folder| repository().join(folder)) {
        for file in files::under(&folder, "rs")? {
            anywhere.extend(Comments::within(&read(&folder.join(file))?));
        }
    }
    let unused = known.iter().filter(|known| !anywhere.iter().any(|it| it.starts_with(*known)));
    let unused = unused.map(|comment| format!("{code}/comments.txt has no use for: // {comment}"));
    Ok(missing.chain(unused).collect())
}

/// The book's listings, the starters and the model solutions.
fn shown_rust() -> Result<Vec<String>> {
    let mut rust = Vec::new();
    for name in files::under(&prose(English), "md")? {
        rust.push(super::names::listings(&name.to_string_lossy())?);
    }
    for exercise in EXERCISES {
        let folder = repository().join("tests/judge/answers").join(exercise.name);
        rust.extend([read(&folder.join("starter.rs"))?, read(&folder.join("solution.rs"))?]);
    }
    Ok(rust)
}

/// Phrases of a page or a word file that stand unchanged in its translation.
fn copied_lines(language: Language) -> Result<Vec<String>> {
    let pages = files::under(&prose(English), "md")?;
    let mut faults = Vec::new();
    for name in pages.into_iter().chain(files::under(&prose(English), "txt")?) {
        // A missing file is a fault of parity.
        let Ok(translation) = read(&prose(language).join(&name)) else { continue };
        let (english, translation) =
            (phrases(&read(&prose(English).join(&name))?), phrases(&translation));
        let copied = english.intersection(&translation);
        faults
            .extend(copied.map(|it| format!("{}/{} says: {it}", language.code(), name.display())));
    }
    Ok(faults)
}

/// Each run of four or more words in the prose of `text`, or in a comment among its code.
/// The title of a work is in italics, and may stay as it is.
fn phrases(text: &str) -> BTreeSet<String> {
    static PHRASE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"[A-Za-z]+(,? [a-z]+){3,}").expect("it is valid"));
    let (mut prose, mut is_code, mut is_title) = (Vec::new(), false, false);
    for event in Parser::new(text) {
        match event {
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => is_code = !is_code,
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => is_title = !is_title,
            Event::Text(code) if is_code => {
                let comments =
                    code.lines().flat_map(|it| it.split_once(" # ").or(it.split_once("// ")));
                prose.extend(comments.map(|(_, comment)| comment.to_owned()));
            }
            Event::Text(words) if !is_title => prose.push(directives::without_calls(&words)),
            _ => {}
        }
    }
    let found = prose.iter().flat_map(|words| PHRASE.find_iter(words));
    found.map(|phrase| phrase.as_str().to_owned()).filter(|it| !is_command(it)).collect()
}

fn is_command(phrase: &str) -> bool {
    phrase.contains("cargo ") || phrase.contains("mazebook ")
}

#[cfg(test)]
mod tests {
    use super::phrases;

    #[test]
    fn prose_and_comments_count_but_not_code_or_titles() {
        let page = "Take the next cell. `a b c d` *The art of it all*\n\n```sh\nls a b c # list all the files\n```";
        assert_eq!(Vec::from_iter(phrases(page)), ["Take the next cell", "list all the files"]);
    }
}
