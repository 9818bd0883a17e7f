//! Worksheets as a web page that prints in black and white, with each student on a new page.

use mazebook::{Point, say};

use super::problem::{self, Problem};
use crate::show::tell;

/// The side of a cell, in the picture's units.
const CELL: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Questions,
    Answers,
}

pub fn page(sheets: &[Vec<Problem>], seed: u64, side: Side) -> String {
    let (class, title) = match side {
        Side::Questions => ("questions", tell(say!("sheet.title"))),
        Side::Answers => ("answers", tell(say!("sheet.key"))),
    };
    let sheet = |(number, problems): (usize, &Vec<Problem>)| {
        let label = tell(say!("sheet.label", number));
        // The seed would give a student the key.
        let name = tell(if side == Side::Questions {
            say!("sheet.name")
        } else {
            say!("sheet.seed", seed)
        });
        let problems = String::from_iter(problems.iter().map(|it| problem(it, side)));
        format!(
            "<section><header><h1>{title}</h1><p>{label}</p><p>{name}</p></header>\n{problems}</section>\n"
        )
    };
    format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>{}</style>\n<main class=\"{class}\">\n{}</main>\n</html>\n",
        mazebook::words::Language::of_user().code(),
        include_str!("page.css"),
        String::from_iter((1..).zip(sheets).map(sheet)),
    )
}

fn problem(problem: &Problem, side: Side) -> String {
    let Problem { lesson, maze, numbers, path } = problem;
    let (question, answer) = match (path.len(), maze.is_plain()) {
        (0, _) => (say!("sheet.paths"), numbers.last().map_or(0, |last| last.1).to_string()),
        (cells, true) => (say!("sheet.moves"), (cells - 1).to_string()),
        (_, false) => (say!("sheet.cost"), maze.cost_of(path).to_string()),
    };
    let text = match side {
        Side::Questions => {
            let instructions = tell(problem::instructions(lesson).unwrap_or_default());
            format!("<p>{instructions}</p><p>{} ________</p>", tell(question))
        }
        Side::Answers => format!("<p>{} <b>{answer}</b></p>", tell(question)),
    };
    let (title, picture) = (tell(lesson.title()), picture(problem, side));
    format!("<article>{picture}<div><h2>{title}</h2>{text}</div></article>\n")
}

/// Drawn as shapes, since a browser leaves backgrounds out of a print.
fn picture(problem: &Problem, side: Side) -> String {
    let maze = &problem.maze;
    let text = |class: &str, cell: Point, (right, down): (usize, usize), text: String| {
        let (x, y) = (cell.col * CELL + right, cell.row * CELL + down);
        format!(r#"<text class="{class}" x="{x}" y="{y}">{text}</text>"#)
    };
    let mut shapes = String::new();
    for cell in maze.open().points() {
        let class = if maze.is_open(cell) { "open" } else { "wall" };
        let (x, y) = (cell.col * CELL, cell.row * CELL);
        shapes +=
            &format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{CELL}" height="{CELL}"/>"#);
        if let Some(tolls) = maze.terrain().weights().filter(|_| maze.is_open(cell)) {
            shapes += &text("toll", cell, (CELL - 6, 11), tolls[cell].to_string());
        }
    }
    shapes += &text("end", maze.start(), (7, 12), "S".to_owned());
    shapes += &text("end", maze.goal(), (7, 12), "G".to_owned());
    if side == Side::Answers {
        let middle =
            |cell: &Point| format!("{},{} ", cell.col * CELL + CELL / 2, cell.row * CELL + 24);
        shapes += &format!(
            r#"<polyline points="{}"/>"#,
            String::from_iter(problem.path.iter().map(middle))
        );
        for &(cell, number) in &problem.numbers {
            shapes += &text("number", cell, (CELL / 2, 30), number.to_string());
        }
    }
    let (width, height) = (maze.width() * CELL + 2, maze.height() * CELL + 2);
    format!(r#"<svg viewBox="-1 -1 {width} {height}">{shapes}</svg>"#)
}
