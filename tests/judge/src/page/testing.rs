//! For a learner's test: each of its examples, each answer that it was tried on, or a diff's run.

use harness::{Answer, Case};
use mazebook::words::{Language, Text, ToText};
use mazebook::{Point, say};

use super::answers::{in_order, table};
use crate::catalogue::cases::flat;
use crate::catalogue::checks::review::{Misread, misread};
use crate::catalogue::checks::testing::{MAX_CELLS, MAX_EXAMPLES, Tested, lettered, tested};
use crate::catalogue::variants::review::told;
use crate::catalogue::variants::suspects::shortest;
use crate::diagnose::Trial;

/// One figure that holds them all.
pub fn pictures(trial: &Trial, language: Language) -> Text {
    let (class, title, cards) = match trial.run.answer() {
        Some(Answer::Examples(examples)) => {
            let numbered = (1..=MAX_EXAMPLES).zip(examples);
            let small = numbered.filter(|(_, (maze, _))| maze.open().cells().len() <= MAX_CELLS);
            let cards = small.map(|(number, (maze, moves))| example(number, &flat(maze), *moves));
            ("examples", say!("test.your-examples"), Text::from_iter(cards))
        }
        Some(Answer::Checks(_)) => ("checks", say!("test.answers"), checked(trial)),
        _ => match misread(&trial.question, &trial.run).first() {
            Some(it) => {
                ("review", say!("review.new-run", diff = it.diff), run(trial, it, language))
            }
            None => return Text::default(),
        },
    };
    format!(r#"<figure class="answer {class}"><figcaption>"#).to_text()
        + title
        + r#"</figcaption><div class="cards" tabindex="0">"#
        + cards
        + "</div></figure>"
}

/// The maze with a shortest path, by which to count the moves.
fn example(number: usize, case: &Case, expected: Option<usize>) -> Text {
    let path = shortest(case);
    let is_amiss = path.as_ref().map(|path| path.len() - 1) != expected;
    let caption = say!("test.expects", number, moves = format!("{expected:?}"));
    card(case, path.unwrap_or_default(), caption, is_amiss)
}

/// Each different answer, beginning with those that the test has misjudged.
fn checked(trial: &Trial) -> Text {
    let is_amiss = |it: &Tested| it.flaw.is_some() != it.panic.is_some();
    let mut tested = tested(&trial.question, &trial.run);
    tested.sort_by_key(|it| (!is_amiss(it), it.flaw.is_some(), it.answer));
    tested.dedup_by_key(|it| it.answer);
    let card = |it: &Tested| {
        let outcome = match (it.flaw.is_some(), it.panic.is_some()) {
            (false, false) => say!("test.right-passed"),
            (false, true) => say!("test.right-failed"),
            (true, false) => say!("test.wrong-passed"),
            (true, true) => say!("test.wrong-failed"),
        };
        let caption = match it.answer.as_deref() {
            None => outcome + "<br><code>None</code>",
            Some([]) => outcome + "<br><code>Some([])</code>",
            Some(_) => outcome,
        };
        card(trial.case(), it.answer.clone().unwrap_or_default(), caption, is_amiss(it))
    };
    tested.iter().map(card).collect()
}

/// The steps of a diff's new run, with the one that has been blamed picked out.
fn run(trial: &Trial, misread: &Misread, language: Language) -> Text {
    let steps = (1..).zip(told(&trial.question.maze, &misread.steps, language));
    let items = steps.map(|(step, sentence)| {
        let class = if misread.blamed == Some(step) { "amiss" } else { "" };
        format!(r#"<li class="{class}"><small>{step}. {sentence}</small></li>"#)
    });
    format!("<ol>{}</ol>", String::from_iter(items)).to_text()
}

fn card(case: &Case, path: Vec<Point>, caption: Text, is_amiss: bool) -> Text {
    let class = if is_amiss { "amiss" } else { "" };
    format!(r#"<section class="{class}"><small>"#).to_text()
        + caption
        + "</small>"
        + table(&lettered(case), &in_order(path), None)
        + "</section>"
}
