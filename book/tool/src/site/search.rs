//! The text that the search box looks through.
//!
//! mdBook's own index cannot find `A*` or a Chinese word, and it quotes hints and answers.

use mdbook_preprocessor::book::Book;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde_json::json;

/// A heading and the text under it.
#[derive(Debug, Default, PartialEq)]
struct Section {
    /// Empty for the top of the page.
    id: String,
    heading: String,
    text: String,
}

/// A script that gives every section of `book` to search.js. A page opened from a file may load
/// a script, though it may not fetch JSON.
pub fn script(book: &Book) -> String {
    let mut all = Vec::new();
    for page in book.chapters() {
        let Some(path) = &page.path else { continue };
        let file = path.with_extension("html").to_string_lossy().replace('\\', "/");
        for Section { id, heading, text } in sections(&page.content) {
            all.push(json!({ "file": file, "page": page.name, "id": id, "heading": heading, "text": text }));
        }
    }
    format!("const SECTIONS = {};\n", json!(all))
}

/// The prose and the listings. Steppers and questions are HTML, which is left out, and so is
/// whatever a `<details>` folds away.
fn sections(markdown: &str) -> Vec<Section> {
    let (mut sections, mut in_heading, mut folds) = (Vec::<Section>::new(), false, 0);
    let options = Options::ENABLE_HEADING_ATTRIBUTES | Options::ENABLE_TABLES | Options::ENABLE_GFM;
    for event in Parser::new_ext(markdown, options) {
        match (event, sections.last_mut()) {
            (Event::Html(html), _) => {
                folds += html.matches("<details").count();
                folds = folds.saturating_sub(html.matches("</details>").count());
            }
            _ if folds > 0 => {}
            (Event::Start(Tag::Heading { id, .. }), _) => {
                in_heading = true;
                let id = id.as_deref().unwrap_or_default().to_owned();
                sections.push(Section { id, ..Section::default() });
            }
            (Event::End(TagEnd::Heading(_)), _) => in_heading = false,
            (Event::Text(text) | Event::Code(text), Some(last)) if in_heading => {
                last.heading += &text
            }
            (Event::Text(text) | Event::Code(text), Some(last)) => last.text += &text,
            (Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link), _) => {}
            (Event::End(_) | Event::SoftBreak, Some(last)) => last.text.push(' '),
            _ => {}
        }
    }
    for Section { text, .. } in &mut sections {
        *text = Vec::from_iter(text.split_whitespace()).join(" ");
    }
    sections
}

#[cfg(test)]
mod tests {
    use super::{Section, sections};

    #[test]
    fn hints_and_answers_are_left_out() {
        let page = "## A\\* {#a}\n\nA **heap**\nof `cells`.\n\n<div class=\"quiz\">answer</div>\n\n\
                    <details><summary>Hint</summary>\n\nhint\n\n</details>\n\nAfter.";
        let [id, heading, text] = ["a", "A*", "A heap of cells. After."].map(String::from);
        assert_eq!(sections(page), [Section { id, heading, text }]);
    }
}
