//! Names that a reader is shown or has to use, and cannot look up.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use anyhow::Result;
use judge::EXERCISES;
use mazebook::words::Language::English;
use regex::Regex;

use crate::directives;
use crate::files::{self, prose, read, repository};

static CONSTANT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:^|[^:\w])([A-Z]{2,}_[A-Z_]+|[A-Z]{4,})\b").expect("it is valid")
});
static IMPORT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^use (?:mazebook|harness)(?:::\w+)*::\{?([\w, ]+)\}?;").expect("it is valid")
});

static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:pub (?:struct|enum|type|trait|fn) |`)(\w+)").expect("it is valid")
});
static MEMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b([A-Z]\w+)::(\w+)").expect("it is valid"));

/// A line for each such name.
pub fn unseen() -> Result<Vec<String>> {
    let reference = listings("reference.md")? + &read(&prose(English).join("reference.md"))?;
    let explained =
        BTreeSet::from_iter(NAME.captures_iter(&reference).map(|it| it.extract::<1>().1[0]));
    let mut faults = Vec::new();
    for page in files::under(&prose(English), "md")? {
        let (page, shown) = (page.display().to_string(), listings(&page.to_string_lossy())?);
        let code = shown.lines().flat_map(|line| line.split("//").next());
        let used = code.flat_map(|line| CONSTANT.captures_iter(line)).map(|it| it[1].to_owned());
        let unseen = used.filter(|name| !shown.contains(&format!("const {name}:")));
        faults.extend(
            unseen.map(|name| format!("{page} lists code that uses {name}, but not {name}")),
        );
    }
    for exercise in EXERCISES {
        let folder = repository().join("tests/judge/answers").join(exercise.name);
        let code = read(&folder.join("starter.rs"))? + &read(&folder.join("solution.rs"))?;
        for import in IMPORT.captures_iter(&code) {
            let unseen = import[1].split(", ").filter(|name| !explained.contains(name));
            faults
                .extend(unseen.map(|name| {
                    format!("reference.md lacks {name}, which {} uses", exercise.name)
                }));
        }
        let page = read(&prose(English).join(format!("exercises/{}.md", exercise.name)))?;
        for (path, [owner, member]) in MEMBER.captures_iter(&page).map(|it| it.extract()) {
            if explained.contains(owner) && !reference.contains(member) {
                faults.push(format!("reference.md lacks {path}, which {} mentions", exercise.name));
            }
        }
    }
    faults.sort();
    faults.dedup();
    Ok(faults)
}

/// The Rust that an English `page` cuts from the source.
pub fn listings(page: &str) -> Result<String> {
    let page = read(&prose(English).join(page))?;
    let calls =
        directives::calls(&page, English)?.filter(|call| matches!(call.name, "item" | "api"));
    calls.map(|call| Ok(directives::run(&call)? + "\n")).collect()
}
