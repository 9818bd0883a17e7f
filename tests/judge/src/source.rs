//! A learner's Rust as the compiler sees it: tokens, whatever the layout and the comments.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// The text of a file. PowerShell's `>` writes UTF-16, and old editors write comments in anything.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Whether `source` has other code than `starter`. What an editor may change unasked is no code.
pub fn differs(source: &str, starter: &str) -> bool {
    // This is asked of every file for each list of progress, and most have not been touched.
    let (source, starter) = (below_the_task(source), below_the_task(starter));
    source != starter && code(source) != code(starter)
}

fn below_the_task(source: &str) -> &str {
    let task = source.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
    source[task.map(str::len).sum()..].trim_start()
}

/// The tokens of `source`, less its comments, imports and commas and the line for the judge.
/// `None` if it is not made of Rust's tokens, as when a bracket is left open.
pub fn code(source: &str) -> Option<Vec<String>> {
    let mut code = Vec::new();
    flatten(source.parse().ok()?, &mut code);
    Some(code)
}

fn flatten(tokens: TokenStream, code: &mut Vec<String>) {
    let tokens = Vec::from_iter(tokens);
    let mut rest = tokens.as_slice();
    while let Some(token) = rest.first() {
        let noise = noise(rest);
        match token {
            _ if noise > 0 => {}
            TokenTree::Group(group) => {
                let [open, close] = brackets(group.delimiter());
                code.push(open.to_owned());
                flatten(group.stream(), code);
                code.push(close.to_owned());
            }
            _ => code.push(token.to_string()),
        }
        rest = &rest[noise.max(1)..];
    }
}

fn brackets(delimiter: Delimiter) -> [&'static str; 2] {
    match delimiter {
        Delimiter::Brace => ["{", "}"],
        Delimiter::Bracket => ["[", "]"],
        Delimiter::Parenthesis | Delimiter::None => ["(", ")"],
    }
}

/// Every token of `source`, with any space that it needs after it. Together they compile as it does.
pub(crate) fn spaced_tokens(source: &str) -> Vec<String> {
    fn spaced(token: TokenTree) -> Vec<String> {
        match token {
            TokenTree::Group(group) => {
                let [open, close] = brackets(group.delimiter()).map(str::to_owned);
                let inside = group.stream().into_iter().flat_map(spaced);
                [open].into_iter().chain(inside).chain([close]).collect()
            }
            TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint => vec![mark.to_string()],
            _ => vec![format!("{token} ")],
        }
    }
    source.parse::<TokenStream>().unwrap_or_default().into_iter().flat_map(spaced).collect()
}

/// How many of the first `tokens` are no part of an answer.
fn noise(tokens: &[TokenTree]) -> usize {
    let word = |token: &TokenTree| match token {
        // A doc comment arrives as the attribute `#[doc = "…"]`.
        TokenTree::Group(group) => {
            format!("[{}", group.stream().into_iter().take(1).collect::<TokenStream>())
        }
        _ => token.to_string(),
    };
    let words = Vec::from_iter(tokens.iter().take(5).map(word));
    match Vec::from_iter(words.iter().map(String::as_str))[..] {
        [",", ..] => 1,
        ["#", "[doc", ..] => 2,
        ["#", "!", "[doc", ..] => 3,
        ["use", "<", ..] => 0,
        ["use", ..] | ["harness", ":", ":", "judge", "!"] => {
            tokens.iter().position(|token| word(token) == ";").map_or(0, |end| end + 1)
        }
        _ => 0,
    }
}

/// The [`code`] of each item at the top of `source`, without its attributes. Tests are left out.
pub fn items(source: &str) -> Vec<Vec<String>> {
    let tokens = Vec::from_iter(source.parse::<TokenStream>().unwrap_or_default());
    let goes_on = |token: &TokenTree, next: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() != Delimiter::Brace || next.to_string() == ";",
        _ => token.to_string() != ";",
    };
    let item = |tokens: &[TokenTree]| {
        let is_attribute = |token: &&TokenTree| token.to_string().starts_with(['#', '!', '[']);
        let (attributes, rest) = tokens.split_at(tokens.iter().take_while(is_attribute).count());
        let is_test = attributes.iter().any(|attribute| {
            ["[test]", "[cfg(test)]"].contains(&attribute.to_string().replace(' ', "").as_str())
        });
        let mut code = Vec::new();
        flatten(rest.iter().cloned().collect(), &mut code);
        (!is_test && !code.is_empty()).then_some(code)
    };
    tokens.chunk_by(goes_on).filter_map(item).collect()
}

/// The tokens inside every `judge!` of `source`, less the commas and braces that rustfmt may add.
/// `None` if it is not made of Rust's tokens.
pub fn judge_line(source: &str) -> Option<Vec<String>> {
    fn gather(tokens: TokenStream, line: &mut Vec<String>) {
        let tokens = Vec::from_iter(tokens);
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            match &tokens[..at] {
                [.., TokenTree::Ident(name), TokenTree::Punct(mark)]
                    if name == "judge" && mark.as_char() == '!' =>
                {
                    flatten(group.stream(), line);
                }
                _ => gather(group.stream(), line),
            }
        }
    }
    let mut line = Vec::new();
    gather(source.parse().ok()?, &mut line);
    line.retain(|token| token != "{" && token != "}");
    Some(line)
}

/// Whether `source` asks for another file, which the judge does not take.
pub fn needs_other_files(source: &str) -> bool {
    let code = code(source).unwrap_or_default();
    code.windows(3).any(|words| {
        matches!(
            [&words[0], &words[1], &words[2]].map(String::as_str),
            ["mod", _, ";"] | ["include" | "include_str" | "include_bytes", "!", "(" | "[" | "{"]
        )
    })
}
