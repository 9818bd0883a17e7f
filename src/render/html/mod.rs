//! The stepper as HTML: a part of a page for the book, or a whole page that stands alone.
//!
//! The markup is a finished figure, which is what shows in print and without scripts. It also
//! carries each run as a tape. The scripts in `book/theme` hand that to this library, compiled to
//! WebAssembly, and paint what [`stage`] then gives them.

mod listing;
mod page;
mod stage;

pub use page::{document, page, script_words};
pub use stage::{figure, stage};

use crate::listing::Item;
use crate::render::svg::Room;
use crate::{replay::Run, words::Language};

/// One run in a stepper, with what to show beside it.
#[derive(Debug, Clone)]
pub struct Lane<'a> {
    /// The run.
    pub run: &'a Run,
    /// The heading above it.
    pub title: Option<&'a str>,
    /// A text in which [`pseudocode`](crate::listing::pseudocode) finds the pseudocode.
    pub pseudocode: Option<&'a str>,
    /// The Rust that took the steps.
    pub code: Option<Item<'a>>,
}

impl<'a> Lane<'a> {
    /// A run of a chapter's own code, with its pseudocode and its loop.
    pub fn of_chapter(run: &'a Run) -> Self {
        Self {
            run,
            title: None,
            pseudocode: Some(run.lesson().source),
            code: Some(run.lesson().listing()),
        }
    }

    /// A run with no listings.
    pub fn bare(title: Option<&'a str>, run: &'a Run) -> Self {
        Self { run, title, pseudocode: None, code: None }
    }

    /// A run of other code, with the whole `source` file that its line numbers refer to.
    pub fn of_source(title: &'a str, run: &'a Run, source: &'a str) -> Self {
        let code = Item { first_line: 1, lines: source.lines().collect() };
        Self { run, title: Some(title), pseudocode: None, code: Some(code) }
    }

    fn stage(&self, still: Option<usize>, language: Language) -> String {
        let scene = self.run.scene(still.unwrap_or_else(|| self.run.result()));
        let title = self.title.map(|it| format!(r#"<p class="lane-title">{}</p>"#, escape(it)));
        format!(
            "<div class=\"lane\" data-tape=\"{}\">{}\
             <div class=\"stage\">{}</div><p class=\"sentence\">{}</p></div>",
            self.run.to_tape(),
            title.unwrap_or_default(),
            stage(&scene, language, Room::PAGE),
            scene.sentence(language),
        )
    }
}

/// A stepper with the `lanes` side by side, all on one line so that Markdown leaves it alone.
///
/// The figure shows the position `still`, or else each run's result. Each of the `options`
/// becomes a `data-` attribute, for the scripts to read:
///
/// | Option | Effect |
/// |---|---|
/// | `position` | Where it opens, if not at the result |
/// | `play` | It plays as the page opens |
/// | `name` | It has an editor, and links and the browser's memory know it by this name |
/// | `open` | The editor is always out |
/// | `seed` | The seed of the runs |
/// | `searches` | The names and titles, in JSON, of the searches that a lane may choose |
/// | `remote` | An edit clears the runs, for the page to fetch new ones |
pub fn stepper(
    lanes: &[Lane],
    still: Option<usize>,
    options: &[(&str, &str)],
    language: Language,
) -> String {
    let option = |(name, value): &(&str, &str)| format!(r#" data-{name}="{}""#, escape(value));
    format!(
        "<div class=\"stepper\"{}><div class=\"view\"><div class=\"lanes\">{}</div>\
         <div class=\"listings\">{}</div></div></div>",
        options.iter().map(option).collect::<String>(),
        lanes.iter().map(|lane| lane.stage(still, language)).collect::<String>(),
        (0..).zip(lanes).map(|(at, lane)| listing::of(at, lane, language)).collect::<String>(),
    )
}

/// Makes `text` safe between tags and inside double quotes.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
