//! How a wrong answer differs from the right one.

use std::fmt::Debug;
use std::iter;

use harness::Answer;
use mazebook::words::{Language, Text, ToText};
use mazebook::{Point, Step, say};

use super::layout::indented;
use super::pictures;
use crate::catalogue::checks::{self, FaultKind};
use crate::catalogue::exercise::{Asks, Given};
use crate::catalogue::variants::explorer::best_route;
use crate::diagnose::Trial;

/// The columns that a list may take.
pub const ROOM: usize = 64;

/// The answer, if it is itself at fault.
fn wrong_answer(trial: &Trial) -> Option<&Answer> {
    // What is wrong with a test is all in the fault, and the expected answer would give it away.
    let is_about_answer = !matches!(trial.kind(), Some(FaultKind::Limit | FaultKind::Unfair))
        && trial.question.exercise.rules.asks != Asks::Test;
    trial.run.answer().filter(|_| is_about_answer && !checks::accepts(&trial.question, &trial.run))
}

/// The difference in a line or two.
pub fn compared(trial: &Trial) -> Option<Text> {
    let (rules, yours) = (&trial.question.exercise.rules, wrong_answer(trial)?);
    Some(match (yours, trial.question.expected.answer()?) {
        _ if trial.question.exercise.has_robot() => return None,
        (Answer::Text(_), _) if rules.given == Given::Size => return None,
        // Many answers are right here, and to show one would give the task away.
        _ if rules.given == Given::Size => say!("report.returned", answer = shown(yours, yours)),
        (Answer::Points(yours), Answer::Points(right)) if rules.asks == Asks::Region => {
            let lines = [("report.missing", right, yours), ("report.extra", yours, right)];
            let lines = lines.into_iter().filter_map(|(key, these, those)| {
                let cells = Vec::from_iter(these.iter().filter(|cell| !those.contains(cell)));
                (!cells.is_empty()).then(|| say!(key, cells = list(&cells, &[])))
            });
            Text::join(lines, "\n")
        }
        // The fault names a cell, and the pictures show the rest.
        _ if rules.asks == Asks::Rounds => return None,
        (_, right) => {
            let returned = say!("report.returned", answer = shown(yours, right));
            returned + "\n" + say!("report.wanted", answer = shown(right, yours))
        }
    })
}

/// The difference on the maze: both answers drawn, or the route that the right number counts.
pub fn drawn(trial: &Trial, language: Language) -> Option<Text> {
    let (question, yours) = (&trial.question, wrong_answer(trial)?);
    let examined = |cell| Step::Examine { cell };
    match (question.exercise.rules.asks, yours) {
        (Asks::OfGraph, _) => question.exercise.format()?.reason(&question.case),
        (Asks::Design, Answer::Text(rows)) => {
            let rows = String::from_iter(rows.lines().take(16).map(|row| format!("{row:.70}\n")));
            Some(say!("report.its-maze") + "\n\n" + indented(&rows))
        }
        (Asks::Moves | Asks::FewestWalls | Asks::Reachable, _) => Some(say!(
            "report.route",
            route = turns(&best_route(question).filter(|it| it.len() > 1)?)
        )),
        (Asks::Average, _) => {
            let Answer::Text(average) = question.expected.answer()? else { return None };
            let on_path = question.distance()?.to_f64() + 1.0;
            let in_branches = 2.0 * (average.parse::<f64>().ok()? - on_path);
            Some(say!("reason.branches", on_path, in_branches))
        }
        (Asks::Rounds, _) => {
            pictures::rounds(question, [yours, question.expected.answer()?], language)
        }
        (Asks::Region, Answer::Points(cells)) => {
            let yours = cells.iter().copied().map(examined).collect();
            pictures::searches(
                question,
                [yours, question.region().map(examined).collect()],
                false,
                language,
            )
        }
        // The picture of the first wrong step says more.
        (Asks::Path | Asks::Bottlenecks, _) if trial.misstep.is_none() => {
            let paths =
                [&trial.run, &question.expected].map(|run| walk(run.points().unwrap_or_default()));
            pictures::searches(question, paths, false, language)
        }
        _ => None,
    }
}

/// The steps of a walk along `path`.
fn walk(path: &[Point]) -> Vec<Step> {
    let before = iter::once(None).chain(path.iter().copied().map(Some));
    iter::zip(path, before).map(|(&cell, from)| Step::Advance { cell, from }).collect()
}

/// The ends of `route`, and the cells at which it turns.
fn turns(route: &[Point]) -> String {
    let turns =
        route.windows(3).filter(|it| it[0].direction_to(it[1]) != it[1].direction_to(it[2]));
    let cells =
        route.first().into_iter().chain(turns.map(|three| &three[1])).chain(route[1..].last());
    let mut cells = Vec::from_iter(cells.map(Point::to_string));
    if cells.len() > 16 {
        cells.splice(14..cells.len() - 1, ["…".to_owned()]);
    }
    cells.join(" → ")
}

/// The whole of `answer`, as Rust would print it.
pub fn in_full(answer: &Answer) -> String {
    match answer {
        Answer::Numbers(numbers) => format!("{numbers:?}"),
        Answer::Points(cells) => format!("{cells:?}"),
        Answer::Sets(sets) => format!("{sets:?}"),
        Answer::Entries(entries) => format!("{entries:?}"),
        Answer::Text(text) if text.contains('\n') => format!("\n{}", text.trim_end()),
        Answer::Text(text) => text.clone(),
        _ => shown(answer, answer).in_language(Language::default()),
    }
}

/// `answer` on one line. Of a long list, that is the part where it first differs from the `other`.
fn shown(answer: &Answer, other: &Answer) -> Text {
    match (answer, other) {
        (Answer::Bool(flag), _) => flag.to_text(),
        (Answer::Number(number), _) => number.to_text(),
        (Answer::Text(digits), _) if digits.len() > ROOM && digits.is_ascii() => {
            let (first, last) = (&digits[..20], &digits[digits.len() - 20..]);
            say!("report.digits", first, last, count = digits.len())
        }
        (Answer::Text(text), _) => text.to_text(),
        (Answer::Numbers(numbers), Answer::Numbers(others)) => list(numbers, others),
        (Answer::Numbers(numbers), _) => list(numbers, &[]),
        (Answer::Points(cells), Answer::Points(others)) => list(cells, others),
        (Answer::Points(cells), _) => list(cells, &[]),
        (Answer::Entries(entries), Answer::Entries(others)) => list(entries, others),
        _ => "None".to_text(),
    }
}

fn list<T: Debug + PartialEq>(items: &[T], others: &[T]) -> Text {
    let fits = |items: &[T], room| items.len() < room && format!("{items:?}").len() <= room;
    if fits(items, ROOM) && (fits(others, ROOM) || items.len() < 3) {
        return format!("{items:?}").to_text();
    }
    let agreed = iter::zip(items, others).take_while(|(one, other)| one == other).count();
    let from = if items == others { 0 } else { agreed.saturating_sub(1) };
    let to = (from + 1..=items.len()).take_while(|&to| fits(&items[from..to], ROOM - 20)).last();
    let to = to.unwrap_or(from);
    let part = items[from..to].iter().map(|item| format!("{item:?}"));
    let gap = |is_there: bool| is_there.then(|| "…".to_owned());
    let part = Vec::from_iter(gap(from > 0).into_iter().chain(part).chain(gap(to < items.len())));
    say!("report.list", part = part.join(", "), count = items.len())
}
