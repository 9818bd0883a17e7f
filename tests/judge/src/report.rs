//! A failure, told in about one screen.

use std::fmt::{Debug, Write};

use harness::{Answer, Run};
use mazebook::replay::{Frame, Mark};
use mazebook::{Grid, Point, Step, Watch};

use crate::checks::{Kind, Misstep};
use crate::exercise::Given;
use crate::pages::Section;
use crate::trial::{Question, Trial};

/// The largest maze that is drawn.
const MAX_ROWS: usize = 20;
const MAX_COLS: usize = 36;
const MAX_PRINTED_LINES: usize = 10;

/// What went wrong in `trial`. `source` is the learner's code, and `file` is what to call it.
pub fn report(trial: &Trial, mistake: Option<&Section>, source: &str, file: &str) -> String {
    let fault = trial.fault.as_ref().expect("only a failed trial is reported");
    if fault.kind == Kind::Unfinished {
        return format!("{}\n", fault.text) + &printed(&trial.printed);
    }
    let mut parts = vec![given(&trial.question), format!("{}\n", fault.text)];
    parts.extend(trial.misstep.as_ref().map(|misstep| wrong_step(trial, misstep, source, file)));
    parts.extend(mistake.map(|Section { id, title, summary }| {
        format!("Mistake {title}\n{summary}\nSee book/en/mistakes.md#{id}\n")
    }));
    parts.join("\n") + &printed(&trial.printed)
}

fn is_drawable(question: &Question) -> bool {
    question.case.height() <= MAX_ROWS && question.case.width() <= MAX_COLS
}

/// The case, as far as the task is about it.
fn given(question: &Question) -> String {
    let (case, rules) = (&question.case, &question.exercise.rules);
    let caption = rules.caption.map(|caption| caption(case));
    if rules.given == Given::Size {
        return format!("It fails for {}.\n", caption.unwrap_or_default());
    }
    let mut text = format!("It fails on this {} × {} maze:\n\n", case.height(), case.width());
    let mut notes = Vec::from_iter(caption);
    let mut cells =
        case.cells.map(|&byte| if byte == b'#' || !case.is_hilly() { byte as char } else { '.' });
    let ends = [("goal", 'G', case.goal), ("start", 'S', case.start)];
    let ends = match rules.given {
        Given::Ends => &ends[..],
        Given::Exits | Given::Start => &ends[1..],
        Given::Plan | Given::Size => &[],
    };
    for &(name, letter, cell) in ends {
        match cells[cell] {
            _ if !is_drawable(question) => notes.push(format!("The {name} is {cell}.")),
            '#' => notes.push(format!("The {name}, {cell}, is a wall.")),
            'G' => notes.push("The start is also the goal.".to_owned()),
            'E' => notes.push("The start is an exit.".to_owned()),
            _ => {}
        }
        if cells[cell] != '#' {
            cells[cell] = letter;
        }
    }
    notes.extend(case.diagonal.then(|| "Diagonal moves are allowed.".to_owned()));
    if !is_drawable(question) {
        let walls = case.cells.cells().iter().filter(|&&byte| byte == b'#').count();
        text += &format!("    (too large to draw; it has {walls} walls)\n");
    } else if case.is_hilly() {
        let heights = case.cells.map(|&byte| if byte == b'.' { '0' } else { byte as char });
        text += &beside(["maze", "heights"], [rows(&cells, None), rows(&heights, None)]);
    } else {
        rows(&cells, None).iter().for_each(|row| text += &format!("   {}\n", row.trim_end()));
    }
    notes.iter().fold(text, |text, note| text + "    " + note + "\n")
}

/// The rows of a picture, with brackets round the cell in `focus`.
fn rows(cells: &Grid<char>, focus: Option<Point>) -> Vec<String> {
    let row = |(row, cells): (usize, &[char])| {
        let mut line: Vec<char> = cells.iter().flat_map(|&cell| [' ', cell]).chain([' ']).collect();
        if let Some(Point { col, .. }) = focus.filter(|focus| focus.row == row) {
            (line[2 * col], line[2 * col + 2]) = ('[', ']');
        }
        String::from_iter(line)
    };
    cells.rows().enumerate().map(row).collect()
}

fn beside(titles: [&str; 2], [left, right]: [Vec<String>; 2]) -> String {
    let width = left[0].len().max(titles[0].len() + 1) + 4;
    let titles = titles.map(|title| format!(" {title}"));
    let lines = [(&titles[0], &titles[1])].into_iter().chain(left.iter().zip(&right));
    lines.map(|(left, right)| format!("   {left:width$}{}\n", right.trim_end())).collect()
}

fn wrong_step(trial: &Trial, misstep: &Misstep, source: &str, file: &str) -> String {
    let mut text = format!("The first wrong step is step {}", misstep.index + 1);
    let lines = &trial.run.lines;
    let place = lines.get(misstep.index).map(|&line| ("at", line));
    match place.or(lines.last().map(|&line| ("after", line))) {
        Some((word, line @ 1..)) => {
            let code = source.lines().nth(line - 1).unwrap_or_default().trim();
            _ = writeln!(text, ", {word} {file}:{line}\n    {code}");
        }
        _ => text += ".\n",
    }
    _ = writeln!(text, "{}", misstep.text);
    let question = &trial.question;
    if is_drawable(question) {
        let yours = state(question, &trial.run.steps, misstep.index);
        let expected = state(question, &question.expected.steps, misstep.expected_index);
        _ = write!(text, "\n{}", beside(["yours", "expected"], [yours, expected]));
        text += "    o waiting   x examined   * on the path   - given up   [ ] this step\n";
    }
    text
}

/// The picture just after step `index`.
fn state(question: &Question, steps: &[Step], index: usize) -> Vec<String> {
    let mut frame = Frame::new(&question.maze);
    steps.iter().take(index + 1).for_each(|&step| frame.see(step));
    let cells = frame.cells.map(|look| match look.mark {
        Mark::Wall => '#',
        Mark::Unseen => '.',
        Mark::Waiting => 'o',
        Mark::Examined => 'x',
        Mark::Route => '*',
        Mark::Backtracked => '-',
    });
    let focus = steps.get(index).and_then(|step| match *step {
        Step::Visit { cell, .. }
        | Step::Advance { cell, .. }
        | Step::Examine { cell }
        | Step::Backtrack { cell }
        | Step::Found { cell } => Some(cell),
        _ => None,
    });
    rows(&cells, focus)
}

/// The answer of `run`, cut short if it is long.
pub fn shown(run: &Run) -> String {
    fn list(items: &[impl Debug]) -> String {
        match items {
            [first @ .., last] if first.len() > 12 => {
                let first = format!("{:?}", &first[..10]);
                format!("{}, … {last:?}], {} in all", &first[..first.len() - 1], items.len())
            }
            _ => format!("{items:?}"),
        }
    }
    match run.answer() {
        None | Some(Answer::Nothing) => "None".to_owned(),
        Some(Answer::Bool(flag)) => flag.to_string(),
        Some(Answer::Number(number)) => number.to_string(),
        Some(Answer::Text(text)) => format!("{text:.200}"),
        Some(Answer::Numbers(numbers)) => list(numbers),
        Some(Answer::Points(points)) => list(points),
        Some(Answer::Entries(entries)) => list(entries),
    }
}

/// The first few lines of what a program printed, or nothing.
pub fn printed(output: &str) -> String {
    if output.trim().is_empty() {
        return String::new();
    }
    let mut text = "\nIt printed:\n".to_owned();
    for line in output.lines().take(MAX_PRINTED_LINES) {
        _ = writeln!(text, "    {:.120}", line.replace(char::is_control, " "));
    }
    if output.lines().count() > MAX_PRINTED_LINES {
        text += "    … and more\n";
    }
    text
}
