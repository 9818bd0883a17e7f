//! What the book's appendix says about a mistake, and where.

use std::path::Path;

use anyhow::{Context, Result};

/// The heading and the first paragraph of the section of `appendix` whose anchor is `id`.
pub fn section<'a>(appendix: &'a str, id: &str) -> Result<(&'a str, String)> {
    let anchor = format!(" {{#{id}}}");
    let mut lines = appendix.lines();
    let heading = lines.find_map(|line| line.strip_prefix("## ")?.strip_suffix(&anchor));
    let paragraph = Vec::from_iter(lines.skip(1).take_while(|line| !line.is_empty()));
    Ok((
        heading.with_context(|| format!("mistakes.md has no section #{id}"))?,
        paragraph.join(" ").replace("\\*", "*"),
    ))
}

/// The address at which a browser opens `file`, whose path is absolute.
pub fn address(file: &Path) -> String {
    let path = file.to_string_lossy();
    let path = if cfg!(windows) { path.replace('\\', "/") } else { path.into_owned() };
    let escaped = path.bytes().map(|byte| match byte {
        _ if byte.is_ascii_alphanumeric() || b"/:-._~".contains(&byte) => {
            char::from(byte).to_string()
        }
        _ => format!("%{byte:02X}"),
    });
    // A path on Windows begins with its drive, and not with a slash.
    let root = if path.starts_with('/') { "" } else { "/" };
    format!("file://{root}{}", String::from_iter(escaped))
}
