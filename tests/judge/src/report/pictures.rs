//! Cases and searches drawn in plain ASCII, which lines up in every terminal and log.

use harness::{Answer, Case};
use mazebook::render::terminal;
use mazebook::replay::{Frame, Journey, place};
use mazebook::words::{Language, Text, ToText};
use mazebook::{Grid, Point, Step, Watch, say};

use super::layout::{beside, indented, wrapped};
use crate::catalogue::exercise::Given;
use crate::catalogue::lines::Format;
use crate::catalogue::question::Question;

/// The most lines of a case that is no maze, if it is to be written out.
pub const MAX_LINES: usize = 20;

pub fn fits_a_screen(case: &Case) -> bool {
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
        Given::Nothing => return Text::default(),
        Given::Lines(format) => return arguments(format, case),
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

/// A case that is no maze, as the learner's function is given it.
fn arguments(format: Format, case: &Case) -> Text {
    if case.height() > MAX_LINES {
        let beginning = indented(&(harness::lines::words(case)[..3].join("\n") + "\n…"));
        return say!("given.many-lines", lines = case.height(), beginning);
    }
    let arguments = wrapped(&format.arguments(case).join("\n"));
    say!("given.arguments") + "\n\n" + indented(&arguments)
}

/// What the learner's search and a right one look like after their `steps`, if that fits a screen.
pub fn searches(
    question: &Question,
    steps: [Vec<Step>; 2],
    marks_last: bool,
    language: Language,
) -> Option<Text> {
    if !fits_a_screen(&question.case) {
        return None;
    }
    if question.exercise.has_robot() {
        return Some(robot(question, &steps[0], language));
    }
    let [yours, right] = steps.map(|steps| search(question, &steps, marks_last));
    let letters = terminal::legend(&(yours.clone() + &right));
    let legend = if marks_last { say!("report.legend", letters) } else { letters };
    let picture = pair([("report.yours", yours), ("report.expected", right)], language);
    Some((placed(&picture) + "\n" + &indented(&legend.in_language(language))).to_text())
}

/// Each cell's round in the learner's answer and in the right one, if that fits a screen.
pub fn rounds(question: &Question, answers: [&Answer; 2], language: Language) -> Option<Text> {
    let [yours, right] = answers.map(|answer| {
        let mut cells = question.case.cells.map(|&byte| char::from(byte).to_string());
        let Answer::Sets(rounds) = answer else { return rows(&cells, None) };
        // A cell that is in several rounds shows the first.
        for (round, set) in rounds.iter().enumerate().rev() {
            for &cell in set.iter().filter(|&&cell| question.case.cells.contains(cell)) {
                cells[cell] = round.to_string();
            }
        }
        rows(&cells, None)
    });
    let picture = pair([("report.yours", yours), ("report.expected", right)], language);
    fits_a_screen(&question.case).then(|| placed(&picture).to_text())
}

/// Where a robot's `steps` leave it, and in which run, if that fits a screen.
pub fn robot_at_the_end(question: &Question, steps: &[Step], language: Language) -> Option<Text> {
    let is_second = steps.iter().any(|step| matches!(step, Step::Start { .. }));
    let caption = say!(if is_second { "robot.after-second" } else { "robot.after-first" });
    fits_a_screen(&question.case).then(|| caption + "\n\n" + robot(question, steps, language))
}

/// What the learner's robot knows after its `steps`. Another may rightly go quite another way.
fn robot(Question { maze, .. }: &Question, steps: &[Step], language: Language) -> Text {
    let (journey, mut cells) = (Journey::of(maze, steps.iter().copied()), maze.grid_of(' '));
    cells.points().for_each(|cell| cells[cell] = terminal::robots_letter(maze, &journey, cell));
    let picture = rows(&cells, None);
    let legend = terminal::robots_legend().in_language(language);
    (placed(&picture) + "\n" + &indented(&legend)).to_text()
}

fn search(question: &Question, steps: &[Step], marks_last: bool) -> String {
    let (mut frame, mut cells) = (Frame::new(&question.maze), question.maze.grid_of(String::new()));
    for &step in steps {
        frame.see(step);
        if let Step::Relax { cell, cost, .. } = step {
            cells[cell] = ((cost.to_f64() * 10.0).round() / 10.0).to_string();
        }
    }
    cells.points().for_each(|cell| cells[cell].insert(0, terminal::letter(frame.cells[cell])));
    rows(&cells, steps.last().filter(|_| marks_last).map(|&step| place(step).0))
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
