//! A chapter's exercises: each task, with its hints folded away.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use judge::{EXERCISES, pages::Page};
use mazebook::say;

use super::call::Call;

/// `{{#exercises CHAPTER}}`: the edition's `exercises/NAME.md` for each exercise of the chapter.
pub fn exercises(call: &Call) -> Result<String> {
    let [chapter] = call.args()?;
    let mut text = String::new();
    for exercise in EXERCISES.iter().filter(|exercise| exercise.chapter == chapter) {
        let (name, file) = (exercise.name, exercise.file());
        let page = format!("exercises/{name}.md");
        let Page { title, task, hints } = Page::parse(&call.read(&page)?).context(page)?;
        let next = call.show(say!("exercises.edit-and-check", file, name));
        writeln!(text, "### {title} {{#{name}}}\n\n{task}\n\n{next}\n")?;
        for (heading, hint) in hints {
            let summary = html_escape::encode_text(&heading);
            writeln!(
                text,
                "<details class=\"hint\"><summary>{summary}</summary>\n\n{hint}\n\n</details>\n"
            )?;
        }
    }
    ensure!(!text.is_empty(), "no exercise is in a chapter called `{chapter}`");
    Ok(text)
}
