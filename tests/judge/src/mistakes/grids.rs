//! Mistakes in indexing a grid.

use harness::{Answer, Case, Ending, Run};
use mazebook::{Direction, Point};

use super::Evidence::{self, Against, Silent};
use super::Mistake;
use crate::checks::Kind;
use crate::models;
use crate::trial::{Question, Trial};

fn swapped(cell: Point) -> Point {
    Point::new(cell.col, cell.row)
}

/// The answer is right for the mirror image of the question, or of a part of it.
pub static ROW_FOR_COLUMN: Mistake = Mistake {
    id: "row-for-column",
    variants: 6,
    evidence: |trial, variant| {
        let case = trial.case();
        let (Some(answer), true) = (trial.run.answer(), case.height() == case.width()) else {
            return Silent;
        };
        let (cells, walls_only, ends, path) = match variant {
            0 => (true, false, false, false),
            1 => (true, true, false, false),
            2 => (false, false, true, false),
            3 => (false, false, false, true),
            4 => (false, false, true, true),
            _ => (true, false, false, true),
        };
        let mut seen = case.clone();
        for cell in case.cells.points().filter(|_| cells) {
            let (own, mirrored) = (case.cells[cell], case.cells[swapped(cell)]);
            seen.cells[cell] = match (own, mirrored) {
                _ if !walls_only => mirrored,
                (_, b'#') => b'#',
                (b'#', _) => b'.',
                _ => own,
            };
        }
        if ends {
            (seen.start, seen.goal) = (swapped(case.start), swapped(case.goal));
        }
        let answer = match answer {
            Answer::Points(cells) if path => {
                Answer::Points(cells.iter().copied().map(swapped).collect())
            }
            _ => answer.clone(),
        };
        is_right_for(trial, seen, answer)
    },
};

/// Whether `answer` would have been right, had the case been `seen`.
fn is_right_for(trial: &Trial, seen: Case, answer: Answer) -> Evidence {
    let question = Question::new(trial.question.exercise, seen);
    if question.has_odd_ends() {
        return Silent;
    }
    Evidence::of_model(trial, question.accepts(&Run::bare(Ending::Returned(answer))))
}

/// It is right on every square, and goes wrong on other shapes.
pub static HEIGHT_FOR_WIDTH: Mistake = Mistake {
    id: "height-for-width",
    variants: 1,
    evidence: |trial, _| {
        let (height, width) = (trial.case().height(), trial.case().width());
        let is_off_the_grid =
            ["out of bounds", "outside a grid"].map(|words| trial.panic_message().contains(words));
        match trial.kind() {
            Some(_) if height == width => Against,
            // A single row or column can go wrong in ways of its own.
            _ if height.min(width) == 1 || !trial.question.is_small() => Silent,
            Some(Kind::Panic) => Evidence::when(is_off_the_grid.contains(&true)),
            Some(_) => Evidence::when(trial.answered() && is_right_when_cropped(trial)),
            None => Silent,
        }
    },
};

/// Whether the answer is right for the largest square in the top-left corner.
fn is_right_when_cropped(trial: &Trial) -> bool {
    let mut seen = trial.case().clone();
    let side = seen.height().min(seen.width());
    for cell in seen.cells.points() {
        if cell.row.max(cell.col) >= side && cell != seen.start {
            seen.cells[cell] = b'#';
        }
    }
    Question::new(trial.question.exercise, seen).accepts(&trial.run)
}

/// A subtraction goes below zero, but only where the search can reach row 0 or column 0.
pub static UNDERFLOW: Mistake = Mistake {
    id: "underflow",
    variants: 1,
    evidence: |trial, _| {
        let message = trial.panic_message();
        if !message.contains("subtract with overflow") && !message.contains(&usize::MAX.to_string())
        {
            return Silent;
        }
        let at_edge = |cell: Point| cell.row == 0 || cell.col == 0;
        // A search that breaks walls reaches every edge.
        let is_unbounded = trial.question.exercise.name == "break_walls";
        Evidence::of_model(trial, is_unbounded || trial.question.region().any(at_edge))
    },
};

/// The answer is what it would be if a move off one side came in at the other.
pub static WRAPS: Mistake = Mistake {
    id: "wraps",
    variants: 3,
    evidence: |trial, variant| {
        let sides = [Direction::Right, Direction::Left];
        let wrapping = [&sides[..], &sides[..1], &sides[1..]][variant];
        let (question, width) = (&trial.question, trial.case().width());
        let region = |width| models::wrapped_region(&question.maze, width, wrapping);
        let has_goal = question.case.cells.points().any(|cell| question.is_goal(cell));
        let matches = match trial.run.answer().filter(|_| question.is_small()) {
            Some(&Answer::Bool(found)) => found == region(width).contains(&question.case.goal),
            Some(&Answer::Number(count)) if !has_goal => count == region(width).len(),
            Some(Answer::Points(tile)) if !has_goal => *tile == region(8),
            Some(Answer::Points(path)) => {
                let wraps = |pair: &[Point]| {
                    wrapping.iter().any(|&side| models::wrap(pair[0], side, width) == Some(pair[1]))
                };
                let is_move =
                    |pair: &[Point]| question.maze.neighbors(pair[0]).any(|to| to == pair[1]);
                let mut jumps = path.windows(2).filter(|pair| !is_move(pair)).peekable();
                if jumps.peek().is_none() {
                    return Silent;
                }
                jumps.all(wraps)
            }
            _ => return Silent,
        };
        Evidence::of_model(trial, matches)
    },
};
