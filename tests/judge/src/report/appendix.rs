//! What the book's appendix says about a mistake.

use anyhow::{Context, Result};

/// The heading and the first paragraph of the section of `appendix` whose anchor is `id`.
pub fn section<'a>(appendix: &'a str, id: &str) -> Result<(&'a str, String)> {
    let anchor = format!(" {{#{id}}}");
    let mut lines = appendix.lines();
    let heading = lines.find_map(|line| line.strip_prefix("## ")?.strip_suffix(&anchor));
    let paragraph = Vec::from_iter(lines.skip(1).take_while(|line| !line.is_empty()));
    Ok((heading.with_context(|| format!("mistakes.md has no section #{id}"))?, paragraph.join(" ")))
}
