//! A stepper in one file that needs no other.

use super::{Lane, escape, stepper};
use crate::words;
use crate::words::{Language, Words};

/// Apart from the library's, since the bundle has no use for them.
static WORDS: Words = words!("../../../book": "page");

/// The text of these files of `book/theme`, joined.
macro_rules! theme {
    ($($file:literal),+) => { concat!($(include_str!(concat!("../../../book/theme/", $file))),+) };
}

const STYLES: &str = theme!(
    "ink.css",
    "stepper.css",
    "layout.css",
    "controls.css",
    "listing.css",
    "editor.css",
    "alone.css"
);

const SCRIPTS: &str = theme!(
    "say.js",
    "elements.js",
    "engine.js",
    "transport.js",
    "listings.js",
    "stepper.js",
    "picker.js",
    "history.js",
    "sharing.js",
    "editor.js",
    "bundle.js"
);

/// A whole web page with the `lanes` side by side, which opens after `position` steps.
/// The title, the lanes' titles and their source are shown as text, whatever is in them.
///
/// ```
/// use mazebook::render::html::{Lane, page};
/// use mazebook::{course::Algorithm, maze::samples, replay::Run, words::Language};
///
/// let run = Run::record(Algorithm::Bfs.chapter(), &samples::song(), 0)?;
/// let page = page("<my maze>", &[Lane::of_chapter(&run)], 0, Language::English);
/// assert!(page.contains("<h1>&lt;my maze&gt;</h1>"));
/// # Ok::<(), mazebook::replay::Refusal>(())
/// ```
pub fn page(title: &str, lanes: &[Lane], position: usize, language: Language) -> String {
    let stepper = stepper(lanes, None, &[("position", &position.to_string())], language);
    document(title, &format!("<h1>{}</h1>{stepper}", escape(title)), "", "", language)
}

/// A page with this `markup`, in which any [`stepper`] comes to life. The `style` and the `script`
/// follow the stepper's own. Only the `title` is taken as text.
pub fn document(
    title: &str,
    markup: &str,
    style: &str,
    script: &str,
    language: Language,
) -> String {
    let (title, words) = (escape(title), script_words(language));
    let tag = WORDS.sentence("language.tag", Vec::new()).in_language(language);
    format!(
        r#"<!DOCTYPE html>
<html lang="{tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{STYLES}{style}</style>
<main>{markup}</main>{words}
<script>{SCRIPTS}{script}</script>
</html>
"#
    )
}

/// The sentences that the scripts say, as an element for any page that has the scripts.
pub fn script_words(language: Language) -> String {
    let attribute = |(key, sentence)| format!(r#" data-{key}="{}""#, escape(sentence));
    let attributes: String = WORDS.entries(language).map(attribute).collect();
    format!(r#"<div class="words" hidden{attributes}></div>"#)
}
