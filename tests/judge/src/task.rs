//! The task, as the comment that opens a learner's file.

use mazebook::say;
use mazebook::words::Language;
use unicode_width::UnicodeWidthStr;

use crate::catalogue::pages::Page;
use crate::report::wrapped;

/// A translation may have a whole paragraph on one line. The English is wrapped as it is written.
const MAX_COLUMNS: usize = 96;

/// The comment for the exercise called `name`, whose `page` is in `language`.
pub fn comment(page: &Page, name: &str, language: Language) -> String {
    let ending = say!("files.task-ending", name).in_language(language);
    let text = format!("# {}\n\n{}\n\n{ending}\n", page.title, page.task);
    let is_long = |line: &str| language != Language::English && line.width() > MAX_COLUMNS;
    let fitted = |line: &str| if is_long(line) { wrapped(line) } else { line.to_owned() };
    let text = String::from_iter(text.split_inclusive('\n').map(fitted));
    text.lines().map(|line| format!("//! {line}").trim_end().to_owned() + "\n").collect()
}

/// `source` with `comment` in the place of its task, or `None` if its task has been taken away.
///
/// In every language and every release, a task runs from its title to the command for a hint.
pub fn replace(source: &str, comment: &str, name: &str) -> Option<String> {
    let start = source.find("//! # ")?;
    let lines = source[start..].split_inclusive('\n').take_while(|line| line.starts_with("//!"));
    let lines = Vec::from_iter(lines);
    let last =
        lines.iter().rposition(|line| line.contains(&format!("`cargo learn hint {name}`")))?;
    let end = start + lines[..=last].concat().len();
    let line_end = if lines[last].ends_with("\r\n") { "\r\n" } else { "\n" };
    Some([&source[..start], &comment.replace('\n', line_end), &source[end..]].concat())
}
