//! The editions must differ in their words alone.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use mazebook::words::Language::{self, English};
use mazebook::{course::Lesson, listing};
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::directives;
use crate::files::{self, prose, read};

/// A line for each file in which an edition differs from the English by more than its words.
pub fn differences(language: Language) -> Result<Vec<String>> {
    let mut names = BTreeSet::from_iter(files::under(&prose(English), "md")?);
    names.extend(files::under(&prose(language), "md")?);
    // The English pseudocode is in the modules.
    names.retain(|name| !name.starts_with("pseudocode"));

    let pages = names.iter().flat_map(|name| {
        compare(name, language, |language| skeleton(&read(&prose(language).join(name))?))
    });
    let listings = Lesson::all().flat_map(|lesson| {
        compare(&Path::new("pseudocode").join(lesson.name), language, |language| {
            let source = files::pseudocode(lesson, language)?;
            let verbs = listing::pseudocode(&source).into_iter().flat_map(|line| line.verb);
            Ok(verbs.map(String::from).collect())
        })
    });
    Ok(pages.chain(listings).collect())
}

fn compare(
    name: &Path,
    language: Language,
    parts: impl Fn(Language) -> Result<Vec<String>>,
) -> Option<String> {
    let (english, other) = match (parts(English), parts(language)) {
        (Ok(english), Ok(other)) => (english, other),
        (Err(error), _) | (_, Err(error)) => return Some(format!("{}: {error}", name.display())),
    };
    let at = (0..english.len().max(other.len())).find(|&at| english.get(at) != other.get(at))?;
    let [english, other] =
        [&english, &other].map(|it| it.get(at).map_or("nothing", String::as_str));
    Some(format!("{}: en has {english} where {} has {other}", name.display(), language.code()))
}

/// What a translation keeps: the headings and options in order, and the directives and links in
/// any order, since a translated sentence may name things the other way round.
fn skeleton(page: &str) -> Result<Vec<String>> {
    let mut outline = Vec::new();
    let mut references: Vec<String> = directives::calls(page, English)?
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
    Ok([outline, references].concat())
}

#[cfg(test)]
mod tests {
    use super::{English, Language, Path, compare, skeleton};

    fn difference(english: &str, chinese: &str) -> Option<String> {
        let page = |language| if language == English { english } else { chinese };
        compare(Path::new("page"), Language::Chinese, |language| skeleton(page(language)))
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
