//! The editions must differ in their words alone.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use mazebook::{course::CHAPTERS, listing};
use pulldown_cmark::{Event, Options, Parser, Tag};

use super::files;
use crate::directives;
use crate::edition::Edition::{self, Chinese, English};
use crate::edition::read;

/// A line for each file in which the editions differ by more than their words.
pub fn differences() -> Result<Vec<String>> {
    let mut names = BTreeSet::from_iter(files(&English.folder(), "md")?);
    names.extend(files(&Chinese.folder(), "md")?);
    // The English pseudocode is in the modules.
    names.retain(|name| !name.starts_with("pseudocode"));

    let mut faults = Vec::new();
    for name in names {
        faults.extend(compare(&name, |edition| {
            Ok(skeleton(&read(&edition.folder().join(&name))?, edition))
        }));
    }
    for chapter in CHAPTERS {
        faults.extend(compare(&Path::new("pseudocode").join(chapter.name), |edition| {
            let source = edition.pseudocode(chapter)?;
            Ok(listing::pseudocode(&source)
                .iter()
                .flat_map(|line| line.verb)
                .map(String::from)
                .collect())
        }));
    }
    Ok(faults)
}

fn compare(name: &Path, parts: impl Fn(Edition) -> Result<Vec<String>>) -> Option<String> {
    let (english, chinese) = match (parts(English), parts(Chinese)) {
        (Ok(english), Ok(chinese)) => (english, chinese),
        (Err(error), _) | (_, Err(error)) => return Some(error.to_string()),
    };
    let pairs = (0..english.len().max(chinese.len())).map(|at| (english.get(at), chinese.get(at)));
    let (english, chinese) = pairs.into_iter().find(|(english, chinese)| english != chinese)?;
    let [english, chinese] = [english, chinese].map(|part| part.map_or("nothing", String::as_str));
    Some(format!("{}: en has {english} where zh has {chinese}", name.display()))
}

/// What a translation keeps: the headings and options in order, and the directives and links in
/// any order, since a Chinese sentence may name things the other way round.
fn skeleton(page: &str, edition: Edition) -> Vec<String> {
    let mut outline = Vec::new();
    let mut references: Vec<String> = directives::calls(page, edition)
        .map(|call| format!("{{{{#{} {}}}}}", call.name, call.args.join(" ")))
        .collect();
    for event in
        Parser::new_ext(page, Options::ENABLE_TASKLISTS | Options::ENABLE_HEADING_ATTRIBUTES)
    {
        match event {
            Event::Start(Tag::Heading { level, id, .. }) => {
                outline.push(format!("heading {level} #{}", id.as_deref().unwrap_or("")));
            }
            Event::TaskListMarker(true) => outline.push("a right option".to_owned()),
            Event::TaskListMarker(false) => outline.push("a wrong option".to_owned()),
            Event::Start(Tag::Link { dest_url, .. }) => references.push(format!("link {dest_url}")),
            _ => {}
        }
    }
    references.sort();
    [outline, references].concat()
}

#[cfg(test)]
mod tests {
    use super::{English, Path, compare, skeleton};

    fn difference(english: &str, chinese: &str) -> Option<String> {
        compare(Path::new("page"), |edition| Ok(skeleton(edition.pick(english, chinese), English)))
    }

    #[test]
    fn words_may_differ() {
        let english = "# Stack {#stack}\n{{#plot density \"Walls\"}}\n\n- [x] yes";
        assert_eq!(
            difference(english, "# 栈 {#stack}\n{{#plot density \"墙\"}}\n\n- [x] 对"),
            None
        );
    }

    #[test]
    fn includes_answers_and_headings_may_not() {
        assert!(difference("{{#maze song}}", "{{#maze deng}}").is_some());
        assert!(difference("- [x] a\n- [ ] b", "- [ ] 甲\n- [x] 乙").is_some());
        assert!(difference("# A\n## B", "# 甲").is_some());
    }
}
