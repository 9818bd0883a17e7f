//! A stepper in one file that needs no other.

use super::{Lane, escape, stepper};
use crate::render::svg::INK;
use crate::words::{Language, Words};
use crate::{say, words};

const STYLES: [&str; 5] = [
    INK,
    include_str!("../../../book/theme/stepper.css"),
    include_str!("../../../book/theme/controls.css"),
    include_str!("../../../book/theme/listing.css"),
    include_str!("../../../book/theme/alone.css"),
];

const SCRIPTS: [&str; 6] = [
    include_str!("../../../book/theme/say.js"),
    include_str!("../../../book/theme/elements.js"),
    include_str!("../../../book/theme/engine.js"),
    include_str!("../../../book/theme/transport.js"),
    include_str!("../../../book/theme/stepper.js"),
    include_str!("../../../book/theme/bundle.js"),
];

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
    let title = escape(title);
    let stepper = stepper(lanes, None, &[("position", &position.to_string())], language);
    let (tag, words) = (say!("language.tag").in_language(language), script_words(language));
    let (styles, scripts) = (STYLES.concat(), SCRIPTS.concat());
    format!(
        r#"<!DOCTYPE html>
<html lang="{tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{styles}</style>
<main><h1>{title}</h1>{stepper}</main>{words}
<script>{scripts}</script>
</html>
"#
    )
}

/// The sentences that the scripts say, as an element for any page that has the scripts.
pub fn script_words(language: Language) -> String {
    static WORDS: Words = words!("../../../book": "page");
    let attribute = |(key, sentence)| format!(r#" data-{key}="{}""#, escape(sentence));
    let attributes: String = WORDS.entries(language).map(attribute).collect();
    format!(r#"<div class="words" hidden{attributes}></div>"#)
}
