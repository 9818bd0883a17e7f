//! The learner's code in the book's stepper: the live page, and the one that `run` and `replay` write.
//!
//! `book/theme/live.js` brings it to life.

mod answers;
mod lanes;
mod marks;
mod testing;

use std::fmt::Write;

use mazebook::render::html::{self, escape};
use mazebook::words::{Language, Text};
use mazebook::{Maze, say};

use crate::catalogue::exercise::{Asks, Exercise};
use crate::catalogue::question::Question;
use crate::replay::{Input, Replay};
use crate::score::{Medal, Score};
use crate::verdict::Status;

const STYLE: &str = include_str!("../../../../book/theme/live.css");
const SCRIPT: &str = include_str!("../../../../book/theme/live.js");

/// How many bytes of printing a page shows.
pub const PRINTABLE: usize = 100_000;

/// Refuses a maze too large for the page to have its steps.
pub fn check_size(maze: &Maze) -> Result<(), Text> {
    let (cells, limit) = (maze.height() * maze.width(), harness::Record::MAX_TRACED_CELLS);
    if cells <= limit { Ok(()) } else { Err(say!("live.too-large", cells, limit)) }
}

/// What a page shows. Its texts are plain, and are shown as text.
pub struct View<'a> {
    /// The exercise.
    pub exercise: &'static Exercise,
    /// The code that made the run.
    pub source: &'a str,
    /// The run, if any code has compiled.
    pub replay: Option<&'a Replay>,
    /// How the exercise stands, or the run if there is no verdict.
    pub status: Option<Status>,
    /// The heading of the mistake that the verdict names.
    pub mistake: Option<String>,
    /// The score that the verdict gives.
    pub score: Option<&'a Score>,
    /// The verdict in full.
    pub report: String,
    /// Why the code last saved has no run. It is shown over the run of the code before.
    pub obstacle: Option<String>,
    /// The language of the rest.
    pub language: Language,
}

impl View<'_> {
    /// A page that stands alone.
    pub fn page(&self) -> String {
        html::document(self.exercise.name, &self.markup(false), STYLE, SCRIPT, self.language)
    }

    /// A page that follows a server from this `version` on, by means of the `follower` script.
    pub fn live_page(&self, version: u128, follower: &str) -> String {
        let lost = self.tell(say!("live.lost"));
        let markup = format!(
            r#"<p class="lost" role="alert" data-version="{version}" hidden>{lost}</p>{}"#,
            self.markup(true)
        );
        html::document(
            self.exercise.name,
            &markup,
            STYLE,
            &[follower, SCRIPT].concat(),
            self.language,
        )
    }

    /// What is on the page, with the tools for drawing if it `is_live`.
    pub fn markup(&self, is_live: bool) -> String {
        let example;
        let question = match self.replay {
            Some(replay) => &*replay.trial.question,
            None => {
                example = Question::new(self.exercise, self.exercise.example());
                &example
            }
        };
        let trial = self.replay.map(|replay| &replay.trial);
        let marks = self.replay.map(marks::of).unwrap_or_default();
        let opening = marks.iter().find_map(|mark| mark.position).map(|at| at.to_string());
        let mut options = Vec::from_iter(opening.as_deref().map(|at| ("position", at)));
        if is_live {
            options.extend([("name", "live"), ("remote", "")]);
        }
        let stepper = lanes::stepper(question, trial, self.source, &options, self.language);
        let is_test = self.exercise.rules.asks == Asks::Test;
        let pictures = |trial| match is_test {
            true => testing::pictures(trial, self.language),
            false => answers::pictures(trial),
        };
        let answers = trial.filter(|_| !lanes::has_steps(question)).map(pictures);
        format!(
            r#"<div class="above">{}<ul class="marks">{}</ul>{}</div>{stepper}<div class="below">{}{}{}</div>"#,
            self.header(is_live),
            String::from_iter(marks.iter().map(|mark| mark.markup(self.language))),
            self.panel("obstacle", say!("live.obstacle"), self.obstacle.as_deref().map(escape)),
            answers.unwrap_or_default().in_language(self.language),
            self.panel("listing printed", say!("live.printed"), self.replay.and_then(printed)),
            self.panel("verdict", say!("live.verdict"), Some(escape(&self.report))),
        )
    }

    fn header(&self, is_live: bool) -> String {
        let mut header = format!("<header><h1>{}</h1>", self.exercise.name);
        if let Some(status) = self.status {
            _ = write!(header, r#"<p class="status {status:?}">{}</p>"#, self.tell(status.text()));
        }
        if let Some(mistake) = &self.mistake {
            _ = write!(header, r##"<a class="mistake" href="#verdict">{}</a>"##, escape(mistake));
        }
        if let Some(score) = self.score {
            let (medal, text) =
                (score.medal().map_or("", Medal::name), self.tell(score.headline()));
            _ = write!(header, r##"<a class="score {medal}" href="#verdict">{text}</a>"##);
        }
        let input = self.replay.map_or(&Input::Example, |replay| &replay.input);
        let name = match input {
            _ if self.exercise.has_one_case() => Text::default(),
            Input::Failing if self.exercise.format().is_some() => say!("live.failing-case"),
            Input::Failing
                if self.replay.is_some_and(Replay::is_right) && self.exercise.is_scored() =>
            {
                say!("live.weakest")
            }
            // The island is kept in one piece, though a smaller maze would fail too.
            Input::Failing if self.exercise.has_robot() => say!("live.small"),
            Input::Failing => say!("live.failing"),
            Input::Example => say!("live.example"),
            Input::Own(_) => say!("live.own"),
            Input::Lines(_) => say!("live.own-file"),
        };
        _ = write!(header, r#"<p class="input">{}</p>"#, self.tell(name));
        if is_live && matches!(input, Input::Own(_)) {
            _ = write!(
                header,
                r#"<button class="forget">{}</button>"#,
                self.tell(say!("live.forget"))
            );
        }
        header + r#"<p class="refusal" role="alert"></p></header>"#
    }

    /// Some `markup` of fixed width under a caption, or nothing if there is none.
    fn panel(&self, class: &str, caption: Text, markup: Option<String>) -> String {
        let Some(markup) = markup.filter(|markup| !markup.is_empty()) else { return String::new() };
        let (id, caption) = (class.rsplit(' ').next().unwrap_or(class), self.tell(caption));
        format!(
            r#"<section class="{class}" id="{id}"><p class="caption">{caption}</p><pre tabindex="0">{markup}</pre></section>"#
        )
    }

    fn tell(&self, text: Text) -> String {
        escape(&text.in_language(self.language))
    }
}

/// What was printed, in pieces that each know the step which they led up to.
fn printed(Replay { printed, printed_before, .. }: &Replay) -> Option<String> {
    let ends = printed_before.iter().copied().chain([printed.len()]);
    let mut start = 0;
    let pieces = (1..).zip(ends).filter_map(|(step, end): (usize, _)| {
        let piece =
            printed.get(std::mem::replace(&mut start, end)..end).filter(|it| !it.is_empty())?;
        Some(format!(r#"<span data-step="{step}">{}</span>"#, escape(piece)))
    });
    Some(pieces.collect())
}
