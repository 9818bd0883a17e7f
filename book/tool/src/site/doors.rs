//! The pages that belong to no edition. Each is one file, so that it works at any address.

use html_escape::encode_text;
use mazebook::say;
use mazebook::words::{Language, Text};

/// The site's front door, which sends a browser on to the edition in its language.
pub fn front() -> String {
    let first = Language::default().code();
    let onward = format!(
        r#"<noscript><meta http-equiv="refresh" content="0; {first}/index.html"></noscript>"#
    );
    page(&onward, &ways_in(&say!("site.description")), "enterEdition();")
}

/// What a host shows for an address that it does not have, however deep that is.
pub fn not_found() -> String {
    page("", &ways_in(&say!("site.not-found")), "aimAtSite();")
}

/// What `cargo book` shows in place of a book that did not build.
pub fn failure(error: &anyhow::Error) -> String {
    let heading = say!("site.failed").in_language(Language::of_user());
    let causes = Vec::from_iter(error.chain().map(ToString::to_string)).join("\n");
    page("", &format!("<p>{heading}</p><pre>{}</pre>", encode_text(&causes)), "")
}

/// For each edition, the `sentence` and a link.
fn ways_in(sentence: &Text) -> String {
    let way_in = |language: Language| {
        let [tag, name, sentence] = [&say!("language.tag"), &say!("language.name"), sentence]
            .map(|text| text.in_language(language));
        let link = format!(r#"<a href="{}/index.html">{name}</a>"#, language.code());
        format!(r#"<p lang="{tag}">{sentence}<br>{link}</p>"#)
    };
    Language::all().map(way_in).collect()
}

fn page(head: &str, body: &str, call: &str) -> String {
    let script = include_str!("../../../theme/doors.js");
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>mazebook</title>
<link rel="icon" href="data:,">{head}
<style>
:root {{ color-scheme: light dark; font: 18px/1.6 system-ui, sans-serif; }}
main {{ max-width: 40em; margin: 3em auto; padding: 0 1em; }}
a {{ display: inline-block; }}
pre {{ white-space: pre-wrap; }}
</style>
<main><h1>mazebook</h1>{body}</main>
<script>{script}{call}</script>
</html>
"#
    )
}
