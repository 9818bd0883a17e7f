//! The answers in `tests/judge/answers` whose verdicts are known.
//!
//! In an exercise's folder, `solution.rs` and `right*.rs` are right. Each `.txt` file there holds
//! more answers, as changes to one of those files:
//!
//! ```text
//! == wrong-end
//! - pop_front
//! + pop_back
//!
//! == stale-entries.no_test from right
//! - if routes.is_stale( … }
//! ```
//!
//! A label begins with `right`, with `wrong`, or with the name that the judge must give: the anchor
//! of a mistake, or `unnamed`.
//! The file changed is `solution.rs`, unless `from` names another. The text after `-`
//! must occur once, `…` skips to what follows it, and the `+` lines take the place of it all.

pub mod snapshots;

use std::fs;
use std::path::PathBuf;

use judge::{EXERCISES, Exercise};

/// An answer to an exercise.
pub struct Known {
    pub exercise: &'static Exercise,
    pub label: String,
    pub source: String,
}

impl Known {
    /// The first word of its label, which for a wrong answer is the name that it must get.
    pub fn mistake(&self) -> &str {
        self.label.split(['.', '_']).next().unwrap()
    }

    /// Whether it must pass.
    pub fn is_right(&self) -> bool {
        matches!(self.mistake(), "solution" | "right")
    }
}

/// Every answer, right and wrong, in the order of the course.
pub fn all() -> Vec<Known> {
    let mut all = Vec::new();
    for exercise in EXERCISES {
        let folder = PathBuf::from_iter([env!("CARGO_MANIFEST_DIR"), "answers", exercise.name]);
        let read = |name: &str| fs::read_to_string(folder.join(name)).expect(name);
        let files = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name());
        let mut names = Vec::from_iter(files.map(|name| name.into_string().unwrap()));
        names.sort();
        for name in names.iter().filter(|name| *name != "starter.rs") {
            if let Some(label) = name.strip_suffix(".rs") {
                all.push(Known { exercise, label: label.to_owned(), source: read(name) });
                continue;
            }
            for section in format!("\n{}", read(name)).split("\n== ").skip(1) {
                let (heading, changes) = section.split_once('\n').unwrap();
                let (label, base) = heading.split_once(" from ").unwrap_or((heading, "solution"));
                let source = changed(read(&format!("{base}.rs")), changes);
                let source =
                    source.unwrap_or_else(|| panic!("{}/{label} does not fit", exercise.name));
                all.push(Known { exercise, label: label.to_owned(), source });
            }
        }
    }
    all
}

fn changed(mut source: String, changes: &str) -> Option<String> {
    for change in format!("\n{changes}").split("\n- ").skip(1) {
        let mut pieces = change.lines().next()?.split(" … ");
        let first = pieces.next().filter(|first| source.matches(first).count() == 1)?;
        let start = source.find(first)?;
        let past = |at: usize, piece: &str| Some(at + source[at..].find(piece)? + piece.len());
        let end = pieces.try_fold(start + first.len(), past)?;
        let line = source[..start].rsplit('\n').next()?;
        let indent = &line[..line.len() - line.trim_start().len()];
        let new = Vec::from_iter(change.lines().skip(1).filter_map(|line| line.strip_prefix("+ ")));
        source.replace_range(start..end, &new.join(&format!("\n{indent}")));
    }
    Some(source)
}
