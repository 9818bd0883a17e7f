//! Pseudocode and Rust, cut from the source so that no page holds a copy that could drift.

/// One line of pseudocode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PseudoLine<'a> {
    /// What the reader sees.
    pub text: &'a str,
    /// The steps that light the line, with spaces between them, if there are any.
    pub verb: Option<&'a str>,
}

/// The lines of the first `text` code block in `source`, which is a module or a Markdown file.
pub fn pseudocode(source: &str) -> Vec<PseudoLine<'_>> {
    let lines = source.lines().map(|line| line.strip_prefix("//! ").unwrap_or(line));
    let block = lines.skip_while(|&line| line != "```text").skip(1);
    block.take_while(|&line| line != "```").map(split_verb).collect()
}

fn split_verb(line: &str) -> PseudoLine<'_> {
    match line.strip_suffix(']').and_then(|line| line.rsplit_once(" [")) {
        Some((text, verb)) => PseudoLine { text: text.trim_end(), verb: Some(verb) },
        None => PseudoLine { text: line, verb: None },
    }
}

/// A function, type or constant as it stands in its file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Item<'a> {
    /// The number of its first line in the file, from 1.
    pub first_line: usize,
    /// Its lines, moved left to the margin.
    pub lines: Vec<&'a str>,
}

/// The first item called `name` in `source`, without the comments and attributes above it.
///
/// The source must be formatted by rustfmt, for an item is taken to end where the indentation
/// comes back to its own.
///
/// ```
/// let source = "impl Cell {\n    fn new() {\n        todo\n    }\n}";
/// let item = mazebook::listing::item(source, "new").unwrap();
/// assert_eq!((item.first_line, item.lines), (2, vec!["fn new() {", "    todo", "}"]));
/// ```
pub fn item<'a>(source: &'a str, name: &str) -> Option<Item<'a>> {
    let (index, first) = source.lines().enumerate().find(|(_, line)| declares(line, name))?;
    let indent = first.len() - first.trim_start().len();
    let mut lines = Vec::new();
    for line in source.lines().skip(index).map(|line| line.get(indent..).unwrap_or("")) {
        lines.push(line);
        if !line.starts_with(' ') && line.ends_with(['}', ';']) {
            break;
        }
    }
    Some(Item { first_line: index + 1, lines })
}

fn declares(line: &str, name: &str) -> bool {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let words: Vec<&str> = line.split(|c| !is_word(c)).filter(|word| !word.is_empty()).collect();
    let is_keyword = |word| matches!(word, "fn" | "struct" | "enum" | "trait" | "const" | "type");
    !line.trim_start().starts_with("//")
        && words.windows(2).any(|pair| is_keyword(pair[0]) && pair[1] == name)
}
