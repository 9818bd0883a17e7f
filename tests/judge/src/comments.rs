//! The comments of Rust that a reader is shown, in the reader's language.
//!
//! The source has them in English. `book/LANGUAGE/comments.txt` has each again on one line,
//! followed by the lines of its translation:
//!
//! ```text
//! // An empty queue means that there is no path.
//! 队列空了，说明没有路径。
//! ```

use std::collections::BTreeMap;

/// The translations of one language. English has none.
#[derive(Debug, Default)]
pub struct Comments(BTreeMap<String, String>);

/// A line of code, or a paragraph of comment.
struct Piece<'a> {
    lines: &'a [&'a str],
    /// What stands before the words of the comment, such as `    /// ` or `x += 1; // `.
    margin: &'a str,
    /// Those words on one line. Empty if there is no comment.
    words: String,
}

impl Comments {
    /// Reads the text of a `comments.txt`.
    pub fn parse(file: &str) -> Self {
        let entries = format!("\n{file}");
        let entries = entries.split("\n// ").skip(1).filter_map(|entry| entry.split_once('\n'));
        let entries = entries.map(|(from, to)| (from.trim().to_owned(), to.trim().to_owned()));
        Self(entries.filter(|(_, to)| !to.is_empty()).collect())
    }

    /// The comments that have a translation.
    pub fn known(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The translation of the `english` comment, or else that comment.
    pub fn of<'a>(&'a self, english: &'a str) -> &'a str {
        self.0.get(english).map_or(english, String::as_str)
    }

    /// `rust` with each comment that has a translation replaced by it.
    pub fn translate(&self, rust: &str) -> String {
        let lines = Vec::from_iter(rust.split('\n'));
        let translated = pieces(&lines).map(|piece| match self.0.get(&piece.words) {
            Some(words) if is_code(piece.margin) => {
                piece.margin.to_owned() + &words.replace('\n', " ")
            }
            Some(words) => {
                piece.margin.to_owned() + &words.replace('\n', &format!("\n{}", piece.margin))
            }
            None => piece.lines.join("\n"),
        });
        Vec::from_iter(translated).join("\n")
    }

    /// Each paragraph of comment in `rust`, on one line.
    pub fn within(rust: &str) -> Vec<String> {
        let lines = Vec::from_iter(rust.lines());
        pieces(&lines).map(|piece| piece.words).filter(|words| !words.is_empty()).collect()
    }
}

fn pieces<'a>(lines: &'a [&'a str]) -> impl Iterator<Item = Piece<'a>> {
    let goes_on = |line: &&str, next: &&str| {
        let ((margin, words), (next_margin, more)) = (split(line), split(next));
        margin == next_margin && !is_code(margin) && !words.is_empty() && !more.is_empty()
    };
    lines.chunk_by(goes_on).map(|lines| {
        let words = Vec::from_iter(lines.iter().map(|line| split(line).1.trim())).join(" ");
        Piece { lines, margin: split(lines[0]).0, words }
    })
}

/// A line's margin, and the words of its comment. rustfmt leaves a space after the slashes.
fn split(line: &str) -> (&str, &str) {
    let marks = ["// ", "//! "].into_iter().filter_map(|mark| Some(line.find(mark)? + mark.len()));
    line.split_at(marks.min().unwrap_or(line.len()))
}

fn is_code(margin: &str) -> bool {
    !margin.trim_start().starts_with("//")
}
