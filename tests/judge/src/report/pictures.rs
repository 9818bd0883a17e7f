//! Cases and searches drawn in plain ASCII, which lines up in every terminal and log.

use anyhow::Result;
use harness::{Case, Run};
use mazebook::replay::{Look, Mark};
use mazebook::{Direction, Grid, Point};

use crate::catalogue::checks::Misstep;
use crate::catalogue::exercise::Given;
use crate::catalogue::question::Question;
use crate::diagnose::trial::Trial;
use crate::report::replay;

fn fits_a_screen(case: &Case) -> bool {
    case.height() <= 16 && case.width() <= 20
}

/// The case, as far as the task is about it.
pub fn given(question: &Question) -> String {
    let (case, rules) = (&question.case, &question.exercise.rules);
    let caption = rules.caption.map(|caption| caption(case));
    let ends: &[_] = match rules.given {
        Given::Ends => &[("start", 'S', case.start), ("goal", 'G', case.goal)],
        Given::Exits | Given::Start => &[("start", 'S', case.start)],
        Given::Plan => &[],
        Given::Size => return format!("It fails for {}.\n", caption.unwrap_or_default()),
    };
    let mut notes = Vec::from_iter(caption);
    notes.extend(case.diagonal.then(|| "Diagonal moves are allowed.".to_owned()));
    let mut cells = case.cells.map(|&byte| if byte.is_ascii_digit() { '.' } else { byte as char });
    for &(name, letter, cell) in ends {
        match cells[cell] {
            _ if !fits_a_screen(case) => notes.push(format!("The {name} is {cell}.")),
            '#' => notes.push(format!("The {name}, {cell}, is a wall.")),
            'S' => notes.push("The start is also the goal.".to_owned()),
            'E' => notes.push(format!("The {name}, {cell}, is an exit.")),
            _ => cells[cell] = letter,
        }
    }
    let picture =
        plan(case, &cells) + &String::from_iter(notes.iter().map(|note| format!("    {note}\n")));
    format!("It fails on this {} × {} maze:\n\n{picture}", case.height(), case.width())
}

fn plan(case: &Case, cells: &Grid<char>) -> String {
    if !fits_a_screen(case) {
        return match case.cells.cells().iter().filter(|&&byte| byte == b'#').count() {
            0 => "    It has no walls, and is too large to draw.\n".to_owned(),
            walls => format!("    It has {walls} walls, and is too large to draw.\n"),
        };
    }
    let maze = rows(&cells.map(char::to_string), None);
    if !case.is_hilly() {
        return maze.iter().map(|row| format!("   {}\n", row.trim_end())).collect();
    }
    let heights =
        case.cells.map(|&byte| char::from(if byte == b'.' { b'0' } else { byte }).to_string());
    beside(["maze", "heights"], [maze, rows(&heights, None)])
}

/// The learner's search just after the wrong step, beside a right one. Nothing if it is too large.
pub fn states(trial: &Trial, misstep: &Misstep) -> Result<String> {
    let question = &trial.question;
    if !fits_a_screen(&question.case) {
        return Ok(String::new());
    }
    let yours = state(question, &trial.run, misstep.index)?;
    let expected = state(question, &question.expected, misstep.expected_index)?;
    let drawn = yours.concat() + &expected.concat();
    let legend = [
        ("[", "[ ] this step"),
        ("<>^v", "< > ^ v waiting, points to its predecessor"),
        ("o", "o waiting"),
        ("x", "x examined"),
        ("*", "* on the path"),
        ("-", "- given up"),
        ("0123456789", "numbers are costs"),
    ];
    let used = legend.iter().filter(|(signs, _)| drawn.contains(|sign| signs.contains(sign)));
    let legend = Vec::from_iter(used.map(|entry| entry.1)).join("   ");
    Ok(format!("\n{}\n    {legend}\n", beside(["yours", "expected"], [yours, expected])))
}

fn state(question: &Question, run: &Run, index: usize) -> Result<Vec<String>> {
    let run = replay::kept(question, question.exercise.chapter, replay::logged(run))?;
    let scene = run.scene(index + 1);
    let mut cells = scene.frame.cells.map(|&look| sign(look).to_string());
    for cell in cells.points() {
        cells[cell]
            .extend(scene.numbers[cell].map(|cost| ((cost * 10.0).round() / 10.0).to_string()));
    }
    Ok(rows(&cells, scene.focus().first().copied()))
}

fn sign(look: Look) -> char {
    match (look.mark, look.incoming) {
        (Mark::Wall, _) => '#',
        (Mark::Unseen, _) => '.',
        (Mark::Waiting, Some(Direction::Right)) => '>',
        (Mark::Waiting, Some(Direction::Down)) => 'v',
        (Mark::Waiting, Some(Direction::Left)) => '<',
        (Mark::Waiting, Some(Direction::Up)) => '^',
        (Mark::Waiting, _) => 'o',
        (Mark::Examined, _) => 'x',
        (Mark::Route, _) => '*',
        (Mark::Backtracked, _) => '-',
    }
}

/// The rows of a picture, with brackets round the cell in `focus`.
fn rows(cells: &Grid<String>, focus: Option<Point>) -> Vec<String> {
    let width = cells.cells().iter().map(String::len).max().unwrap_or(0);
    let row = |(row, cells): (usize, &[String])| {
        let mut line = String::from_iter(cells.iter().map(|cell| format!(" {cell:width$}"))) + " ";
        if let Some(Point { col, .. }) = focus.filter(|focus| focus.row == row) {
            let left = col * (width + 1);
            line.replace_range(left..left + width + 2, &format!("[{:width$}]", cells[col]));
        }
        line
    };
    cells.rows().enumerate().map(row).collect()
}

fn beside(titles: [&str; 2], [left, right]: [Vec<String>; 2]) -> String {
    let width = left[0].len().max(titles[0].len() + 1) + 4;
    let titles = titles.map(|title| format!(" {title}"));
    let lines = [(&titles[0], &titles[1])].into_iter().chain(left.iter().zip(&right));
    lines.map(|(left, right)| format!("   {left:width$}{}\n", right.trim_end())).collect()
}
