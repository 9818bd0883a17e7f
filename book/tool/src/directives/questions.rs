//! Multiple-choice questions. They are plain HTML, so they work without scripts.
//!
//! `questions/CHAPTER.md` holds each question as a `##` heading. Under it, each option is a line
//! that starts `- [ ]`, or `- [x]` if it is right, followed by an indented line that explains it.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use mazebook::say;
use pulldown_cmark::{Event, Parser, Tag, TagEnd, html};

use super::call::Call;

/// `{{#questions CHAPTER}}`
pub fn questions(call: &Call) -> Result<String> {
    let [chapter] = call.args()?;
    let file = format!("\n{}", call.read(&format!("questions/{chapter}.md"))?);
    let mut page = String::new();
    for question in file.split("\n## ").skip(1) {
        let mut parts = question.split("\n- [");
        let asked = parts.next().unwrap_or_default();
        ensure!(question.matches("\n- [x]").count() == 1, "{asked} needs one right answer");
        write!(page, "<div class=\"quiz\"><p>{}</p>", inline(asked))?;
        for option in parts {
            page += &render_option(option, call)?;
        }
        page += "</div>\n";
    }
    Ok(page)
}

fn render_option(option: &str, call: &Call) -> Result<String> {
    let (tick, rest) = option.split_once("] ").context("an option needs a box")?;
    let (answer, why) = rest.split_once('\n').with_context(|| format!("explain {rest}"))?;
    let (class, verdict) = match tick {
        "x" => ("correct", call.show(say!("quiz.right"))),
        _ => ("wrong", call.show(say!("quiz.wrong"))),
    };
    Ok(format!(
        "<details class=\"{class}\"><summary>{}</summary><p><b>{verdict}</b> {}</p></details>",
        inline(answer),
        inline(why),
    ))
}

/// One paragraph of Markdown as HTML, without the paragraph's own tags.
fn inline(markdown: &str) -> String {
    let events = Parser::new(markdown.trim()).filter(|event| {
        !matches!(event, Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph))
    });
    let mut text = String::new();
    html::push_html(&mut text, events);
    text
}

#[cfg(test)]
mod tests {
    use mazebook::words::Language;

    use crate::files;

    /// A script shuffles the options, but paper keeps them as they are written.
    #[test]
    fn no_place_holds_the_right_answer_much_more_often_than_another() {
        let folder = files::prose(Language::English).join("questions");
        let mut rights = [0; 4];
        for file in files::under(&folder, "md").unwrap() {
            for question in files::read(&folder.join(file)).unwrap().split("\n## ") {
                let mut options = question.split("\n- [").skip(1);
                rights[options.position(|option| option.starts_with('x')).unwrap()] += 1;
            }
        }
        let all: usize = rights.iter().sum();
        assert!(rights.iter().all(|&count| count * 100 < all * 45), "{rights:?}");
    }
}
