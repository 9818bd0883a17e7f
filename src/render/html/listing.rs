//! Pseudocode and Rust, with each line tagged so that a script can light it.

use super::{Lane, escape};
use crate::listing::pseudocode;
use crate::{say, words::Language};

const KEYWORDS: &str = "break const continue else enum fn for if impl in let loop match mut pub \
                        return struct use while";

/// The listings of the lane at `index`.
pub fn of(index: usize, lane: &Lane, language: Language) -> String {
    let block = |class: &str, name: &str, lines: String| {
        format!(
            "<div class=\"listing {class}\" data-lane=\"{index}\"><p class=\"caption\">{}</p>\
             <ol tabindex=\"0\">{lines}</ol></div>",
            escape(name)
        )
    };
    let words = lane.pseudocode.map(|source| {
        let lines = pseudocode(source).into_iter().map(|it| {
            let verb = format!(r#"data-verb="{}""#, escape(it.verb.unwrap_or("")));
            line(&verb, it.text, escape)
        });
        block("pseudocode", &say!("listing.pseudocode").in_language(language), lines.collect())
    });
    let rust = lane.code.as_ref().map(|code| {
        let numbered = (code.first_line..).zip(&code.lines);
        let lines =
            numbered.map(|(at, text)| line(&format!(r#"data-line="{at}""#), text, marked_up));
        block("source", lane.title.unwrap_or("Rust"), lines.collect())
    });
    words.into_iter().chain(rust).collect()
}

/// The indentation becomes padding, so that a line which wraps on a phone keeps it.
fn line(tag: &str, text: &str, mark_up: fn(&str) -> String) -> String {
    let words = text.trim_start();
    let indent = text[..text.len() - words.len()].replace('\t', "    ").len();
    format!(r#"<li {tag} style="--indent:{indent}">{}</li>"#, mark_up(words))
}

/// Keywords in bold. More colour would compete with the lit line.
fn marked_up(rust: &str) -> String {
    if rust.starts_with("//") {
        return format!("<i>{}</i>", escape(rust));
    }
    let word = |word: &str| match KEYWORDS.split(' ').any(|keyword| keyword == word) {
        true => format!("<b>{word}</b>"),
        false => escape(word),
    };
    rust.split(' ').map(word).collect::<Vec<_>>().join(" ")
}
