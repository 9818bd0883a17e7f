//! Mistakes in indexing a grid.

use harness::{Answer, Case, Ending, Record};
use mazebook::{Direction, Point};

use crate::catalogue::checks::{self, FaultKind};
use crate::catalogue::exercise::{Asks, Given, Rules};
use crate::catalogue::question::Question;
use crate::diagnose::evidence::Evidence::{self, Against, Silent};
use crate::diagnose::evidence::Mistake;
use crate::diagnose::models;
use crate::diagnose::trial::Trial;

fn is_about_a_maze(rules: &Rules) -> bool {
    !matches!(rules.given, Given::Plan | Given::Size)
}

fn swapped(cell: Point, is_swapped: bool) -> Point {
    if is_swapped { Point::new(cell.col, cell.row) } else { cell }
}

/// The answer is right for the mirror image of the question, or of some parts of it.
pub static ROW_FOR_COLUMN: Mistake = Mistake {
    id: "row-for-column",
    can_occur: is_about_a_maze,
    variants: 31,
    evidence: |trial, variant| {
        let [walls, exits, start, goal, path] =
            [1, 2, 4, 8, 16].map(|bit| (variant + 1) & bit != 0);
        let case = trial.case();
        let is_square = case.height() == case.width() && trial.question.is_small();
        let Some(answer) = trial.run.answer().filter(|_| is_square) else { return Silent };
        let mut seen = Case {
            start: swapped(case.start, start),
            goal: swapped(case.goal, goal),
            ..case.clone()
        };
        for cell in case.cells.points() {
            let is_exit = case.cells[swapped(cell, exits)] == b'E';
            seen.cells[cell] = match case.cells[swapped(cell, walls)] {
                b'.' | b'E' if is_exit => b'E',
                b'E' => b'.',
                // No case has an exit under a key or a door.
                byte if is_exit && byte != b'#' => return Silent,
                byte => byte,
            };
        }
        let question = Question::new(trial.question.exercise, seen);
        if question.has_odd_ends() || question.case.cells[question.case.start].is_ascii_alphabetic()
        {
            return Silent;
        }
        let answer = match answer {
            Answer::Points(cells) => {
                Answer::Points(cells.iter().map(|&cell| swapped(cell, path)).collect())
            }
            _ => answer.clone(),
        };
        Evidence::of_answer(
            trial,
            checks::accepts(&question, &Record::bare(Ending::Returned(answer))),
        )
    },
};

/// It is right on every square, and goes wrong on other shapes.
pub static HEIGHT_FOR_WIDTH: Mistake = Mistake {
    id: "height-for-width",
    can_occur: |rules| rules.given != Given::Size,
    variants: 1,
    evidence: |trial, _| {
        let (height, width) = (trial.case().height(), trial.case().width());
        let is_off_the_grid =
            ["out of bounds", "outside a grid"].map(|words| trial.panic_message().contains(words));
        match trial.kind() {
            Some(_) if height == width => Against,
            // A single row or column can go wrong in ways of its own.
            _ if height.min(width) == 1 || !trial.question.is_small() => Silent,
            Some(FaultKind::Panic) => Evidence::when(is_off_the_grid.contains(&true)),
            None | Some(FaultKind::Steps) => Silent,
            Some(_) => Evidence::when(is_right_when_cropped(trial)),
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
    checks::accepts(&Question::new(trial.question.exercise, seen), &trial.run)
}

/// A subtraction goes below zero, but only where the search can reach row 0 or column 0.
pub static UNDERFLOW: Mistake = Mistake {
    id: "underflow",
    can_occur: is_about_a_maze,
    variants: 1,
    evidence: |trial, _| {
        let message = trial.panic_message();
        if !message.contains("subtract with overflow") && !message.contains(&usize::MAX.to_string())
        {
            return Silent;
        }
        let at_edge = |cell: Point| cell.row == 0 || cell.col == 0;
        let question = &trial.question;
        Evidence::of_model(
            trial,
            question.exercise.rules.asks == Asks::FewestWalls || question.region().any(at_edge),
        )
    },
};

/// The answer is what it would be if a move off one side came in at the other.
pub static WRAPS: Mistake = Mistake {
    id: "wraps",
    can_occur: |rules| matches!(rules.asks, Asks::Path | Asks::Region | Asks::Reachable),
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
        Evidence::of_answer(trial, matches)
    },
};
