//! Every link inside the built book must lead to a file, and to an anchor in it.

use std::path::Path;

use anyhow::Result;
use percent_encoding::percent_decode_str;
use regex::Regex;

use crate::files::{self, read};

/// A line for each broken link in the pages under `site`.
pub fn broken(site: &Path) -> Result<Vec<String>> {
    // A colon marks a link to another site.
    let link = Regex::new(r#"<(?:a|img|link|script)\b[^>]* (?:href|src)="([^":]*)""#)?;
    let mut faults = Vec::new();
    for page in files::under(site, "html")?.iter().map(|page| site.join(page)) {
        for found in link.captures_iter(&read(&page)?) {
            if !leads_somewhere(&page, &percent_decode_str(&found[1]).decode_utf8_lossy()) {
                faults.push(format!("{}: broken link {}", page.display(), &found[1]));
            }
        }
    }
    Ok(faults)
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    match anchor {
        "" => target.exists(),
        _ => read(&target).is_ok_and(|html| html.contains(&format!("id=\"{anchor}\""))),
    }
}
