//! For code that reports no steps: its answer and the right one, each drawn on the maze.

use std::collections::BTreeMap;

use harness::{Answer, Record};
use mazebook::render::html::escape;
use mazebook::words::{Text, ToText};
use mazebook::{Grid, Point, say};

use crate::catalogue::exercise::{Asks, Given};
use crate::catalogue::question::Question;
use crate::catalogue::variants::explorer::best_route;
use crate::diagnose::Trial;
use crate::report;

/// The cells that an answer names, each with its places in the answer if their order matters.
type Named = BTreeMap<Point, Vec<usize>>;

/// A figure for each answer. A right design is left out, since it would give the answer away.
pub fn pictures(trial: &Trial) -> Text {
    let question = &*trial.question;
    let yours = named(question, &trial.run);
    let figure = |title, run: &Record, picture: Text| {
        let answer = match run.answer().map(report::in_full) {
            None => say!("live.no-answer"),
            // A maze is all in its picture.
            Some(rows) if rows.starts_with('\n') && design(question, run).is_some() => {
                Text::default()
            }
            Some(answer) => {
                let cut = if answer.chars().count() > 100 { "…" } else { "" };
                format!("<code>{}{cut}</code>", escape(&format!("{answer:.100}"))).to_text()
            }
        };
        r#"<figure class="answer"><figcaption>"#.to_text()
            + title
            + "<small>"
            + answer
            + "</small>"
            + r#"</figcaption><div tabindex="0">"#
            + picture
            + "</div></figure>"
    };
    if let Some(format) = question.exercise.format() {
        let arguments = format.arguments(&question.case).into_iter();
        let arguments =
            arguments.map(|it| format!("<p><code>{}</code></p>", escape(&format!("{it:.400}"))));
        let reason = format.reason(&question.case).unwrap_or_default();
        let given = say!("live.called-with") + Text::join(arguments, "");
        return figure(say!("live.your-answer"), &trial.run, given)
            + figure(say!("live.right-answer"), &question.expected, reason);
    }
    if question.exercise.rules.given == Given::Size {
        let design = design(question, &trial.run).map(|cells| table(&cells, &Named::new(), None));
        return figure(say!("live.your-answer"), &trial.run, design.unwrap_or_default().to_text());
    }
    // A number names no cells, but what it counts can be drawn.
    let right = match question.exercise.rules.asks {
        Asks::Region => question.region().map(|cell| (cell, Vec::new())).collect(),
        Asks::Moves | Asks::FewestWalls | Asks::Reachable | Asks::Average => {
            in_order(best_route(question).unwrap_or_default())
        }
        _ => named(question, &question.expected),
    };
    // Two right answers may differ.
    let compares =
        trial.failed() && matches!(trial.run.answer(), Some(Answer::Points(_) | Answer::Sets(_)));
    let cells = given(question);
    let picture = |named, rival| table(&cells, named, compares.then_some(rival)).to_text();
    figure(say!("live.your-answer"), &trial.run, picture(&yours, &right))
        + figure(say!("live.right-answer"), &question.expected, picture(&right, &yours))
}

fn named(question: &Question, run: &Record) -> Named {
    let rules = &question.exercise.rules;
    match run.answer() {
        Some(Answer::Points(cells)) if rules.asks == Asks::Region => {
            cells.iter().map(|&cell| (cell, Vec::new())).collect()
        }
        Some(Answer::Points(cells)) if rules.given != Given::Size => in_order(cells.clone()),
        Some(Answer::Entries(entries)) => in_order(entries.iter().map(|&(cell, _)| cell)),
        Some(Answer::Sets(rounds)) => {
            let mut named = Named::new();
            for (round, cells) in rounds.iter().enumerate() {
                cells.iter().for_each(|&cell| named.entry(cell).or_default().push(round));
            }
            named
        }
        _ => Named::new(),
    }
}

pub(super) fn in_order(cells: impl IntoIterator<Item = Point>) -> Named {
    let mut named = Named::new();
    for (place, cell) in cells.into_iter().enumerate() {
        named.entry(cell).or_default().push(place);
    }
    named
}

/// The cells, with the ends that the task is about.
fn given(question: &Question) -> Grid<u8> {
    let (case, given) = (&question.case, question.exercise.rules.given);
    let mut cells = case.cells.clone();
    let ends = [(case.goal, b'G', given == Given::Ends), (case.start, b'S', given != Given::Plan)];
    for (end, letter, _) in
        ends.into_iter().filter(|&(end, _, is_given)| is_given && case.is_open(end))
    {
        cells[end] = letter;
    }
    cells
}

/// The maze that the answer to a design describes.
fn design(question: &Question, run: &Record) -> Option<Grid<u8>> {
    match run.answer()? {
        Answer::Text(rows) => {
            let width = rows.lines().next()?.len();
            let cells = Grid::from_cells(width, rows.lines().flat_map(str::bytes).collect());
            cells.filter(|_| rows.lines().all(|row| row.len() == width))
        }
        Answer::Points(points) => {
            let mut cells = question.case.cells.clone();
            for (&cell, letter) in points.iter().zip(*b"SG#") {
                cells.contains(cell).then(|| cells[cell] = letter);
            }
            Some(cells)
        }
        _ => None,
    }
}

/// A picture of `cells` with the `named` ones filled, and outlined where the `rival` differs.
pub(super) fn table(cells: &Grid<u8>, named: &Named, rival: Option<&Named>) -> String {
    if cells.cells().len() > Record::MAX_TRACED_CELLS {
        return String::new();
    }
    let square = |cell: Point| {
        let (symbol, places) = (char::from(cells[cell]), named.get(&cell));
        let differs = rival.is_some_and(|rival| rival.contains_key(&cell) != places.is_some());
        let classes =
            [(symbol == '#', "wall "), (places.is_some(), "named "), (differs, "differs")];
        let class = String::from_iter(classes.iter().filter(|it| it.0).map(|it| it.1));
        let letter = symbol.is_ascii_alphanumeric().then(|| format!("<b>{symbol}</b>"));
        let places = Vec::from_iter(places.into_iter().flatten().take(2).map(usize::to_string));
        let label = letter.unwrap_or_default() + &places.join(",");
        format!(r#"<td class="{class}" title="{cell}">{label}</td>"#)
    };
    let row = |row| String::from_iter((0..cells.width()).map(|col| square(Point::new(row, col))));
    format!(
        "<table>{}</table>",
        String::from_iter((0..cells.height()).map(|at| format!("<tr>{}</tr>", row(at))))
    )
}
