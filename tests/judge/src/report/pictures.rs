//! Cases and searches drawn in plain ASCII, which lines up in every terminal and log.

use harness::{Case, Record};
use mazebook::render::terminal;
use mazebook::replay::{Frame, place};
use mazebook::words::{Language, Text, ToText};
use mazebook::{Grid, Point, Step, Watch, say};

use super::layout::{beside, indented};
use crate::catalogue::checks::steps::Misstep;
use crate::catalogue::exercise::Given;
use crate::catalogue::question::Question;
use crate::diagnose::Trial;

fn fits_a_screen(case: &Case) -> bool {
    case.height() <= 16 && case.width() <= 20
}

/// The case, as far as the task is about it.
pub fn given(question: &Question, language: Language) -> Text {
    let (case, rules) = (&question.case, &question.exercise.rules);
    let mut notes = Vec::from_iter(rules.caption.map(|caption| caption(case)));
    let ends: &[_] = match rules.given {
        Given::Ends => {
            &[(say!("given.start"), 'S', case.start), (say!("given.goal"), 'G', case.goal)]
        }
        Given::Exits | Given::Start => &[(say!("given.start"), 'S', case.start)],
        Given::Plan => &[],
        Given::Size => return say!("given.size", size = Text::from_iter(notes)),
    };
    notes.extend(case.diagonal.then(|| say!("given.diagonal")));
    let mut cells = case.cells.map(|&byte| if byte.is_ascii_digit() { '.' } else { byte as char });
    for (end, letter, cell) in ends {
        match cells[*cell] {
            _ if !fits_a_screen(case) => notes.push(say!("given.end-at", end, cell)),
            '#' => notes.push(say!("given.end-in-wall", end, cell)),
            'S' => notes.push(say!("given.one-end")),
            'E' => notes.push(say!("given.end-on-exit", end, cell)),
            _ => cells[*cell] = *letter,
        }
    }
    let (height, width) = (case.height(), case.width());
    let notes = indented(&Text::join(notes, "\n").in_language(language));
    if !fits_a_screen(case) {
        let walls = case.cells.cells().iter().filter(|&&byte| byte == b'#').count();
        return say!("given.large", height, width, walls) + "\n" + notes;
    }
    let mut picture = rows(&cells, None);
    if case.is_hilly() {
        let heights = case.cells.map(|&byte| if byte == b'.' { '0' } else { byte as char });
        picture =
            pair([("given.maze", picture), ("given.heights", rows(&heights, None))], language);
    }
    say!("given.small", height, width) + "\n\n" + placed(&picture) + notes
}

/// The learner's search just after the wrong step, beside a right one, if they fit.
pub fn states(trial: &Trial, misstep: &Misstep, language: Language) -> Option<Text> {
    let question = Some(&trial.question).filter(|question| fits_a_screen(&question.case))?;
    let yours = state(question, &trial.run, misstep.index);
    let right = state(question, &question.expected, misstep.expected_index);
    let letters = terminal::legend(&(yours.clone() + &right));
    let picture = pair([("report.yours", yours), ("report.expected", right)], language);
    Some(placed(&picture).to_text() + "\n" + say!("report.legend", letters))
}

fn state(question: &Question, run: &Record, index: usize) -> String {
    let (mut frame, mut costs) = (Frame::new(&question.maze), question.maze.grid_of(String::new()));
    for &step in run.steps.iter().take(index + 1) {
        frame.see(step);
        if let Step::Relax { cell, cost, .. } = step {
            costs[cell] = ((cost.to_f64() * 10.0).round() / 10.0).to_string();
        }
    }
    costs.points().for_each(|cell| costs[cell].insert(0, terminal::letter(frame.cells[cell])));
    rows(&costs, run.steps.get(index).map(|&step| place(step).0))
}

/// The rows of a picture, with brackets round the cell in `focus`.
fn rows(cells: &Grid<impl ToString>, focus: Option<Point>) -> String {
    let cells = cells.map(ToString::to_string);
    let width = cells.cells().iter().map(String::len).max().unwrap_or(0);
    let row = |(row, cells): (usize, &[String])| {
        let mut line = String::from_iter(cells.iter().map(|cell| format!(" {cell:width$}"))) + " ";
        if let Some(Point { col, .. }) = focus.filter(|focus| focus.row == row) {
            let left = col * (width + 1);
            line.replace_range(left..left + width + 2, &format!("[{:width$}]", cells[col]));
        }
        line + "\n"
    };
    cells.rows().enumerate().map(row).collect()
}

/// Two pictures side by side, each under the sentence with its key.
fn pair(pictures: [(&str, String); 2], language: Language) -> String {
    let titled = |(key, rows)| format!(" {}\n{rows}", say!(key).in_language(language));
    let [left, right] = pictures.map(titled);
    beside(&left, &right)
}

/// A picture, indented so that its first cells line up with the text: a bracket may precede them.
fn placed(picture: &str) -> String {
    indented(picture).lines().map(|line| line.replacen(' ', "", 1) + "\n").collect()
}
