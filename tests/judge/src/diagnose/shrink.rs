//! Makes a failing maze smaller for as long as it fails in the same way.

use std::iter;
use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use harness::{Case, Ending};
use mazebook::{Grid, Point};

use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::Given;
use crate::catalogue::question::Question;
use crate::diagnose::trial::{MAX_WORK, Trial, hasty_millis};
use crate::run::program::Program;

/// A trial from which no row, column or wall can go without changing the fault or `shows_it`.
/// A maze that is very large, or on which every run must be stopped, may be left larger.
pub fn shrink(
    program: &mut Program,
    mut best: Trial,
    shows_it: impl Fn(&Trial) -> bool,
) -> Result<Trial> {
    let exercise = best.question.exercise;
    // Where the size is the point, a smaller maze would only be nearer the limit.
    let is_about_size = match best.kind() {
        Some(FaultKind::Unfair) => true,
        Some(FaultKind::Limit) => {
            best.case().max_looks.is_some() || best.run.ending == Ending::Copied
        }
        kind => best.ran_away() && kind != Some(FaultKind::OutOfSteps) && best.case().area() > 49,
    };
    if exercise.rules.given == Given::Size || is_about_size {
        return Ok(best);
    }
    let mut work = 0;
    'smaller: loop {
        let case = best.case().clone();
        for candidate in candidates(&case, exercise.format().is_some()) {
            if work > MAX_WORK {
                return Ok(best);
            }
            let ends = |case| ends(exercise.rules.given, case);
            if !exercise.admits(&candidate) || ends(&candidate) != ends(&case) {
                continue;
            }
            let question = Arc::new(Question::new(exercise, candidate));
            let trial = Trial::within(program, question.clone(), hasty_millis(&question))?;
            work += trial.work();
            if trial.kind() == best.kind()
                && panic_place(&trial) == panic_place(&best)
                && shows_it(&trial)
            {
                best = trial;
                continue 'smaller;
            }
        }
        return Ok(best);
    }
}

fn panic_place(trial: &Trial) -> Option<&str> {
    if let Ending::Panicked(_, place) = &trial.run.ending { Some(place) } else { None }
}

/// Whether the ends are one cell, and what they stand on. To change that is to ask something else.
fn ends(given: Given, case: &Case) -> (bool, Vec<u8>) {
    let ground = |end| if case.cells[end].is_ascii_digit() { b'.' } else { case.cells[end] };
    match given {
        Given::Ends => (case.start == case.goal, vec![ground(case.start), ground(case.goal)]),
        Given::Exits | Given::Start => (false, vec![ground(case.start)]),
        Given::Plan | Given::Size | Given::Lines(_) | Given::Nothing => (false, vec![]),
    }
}

/// Every way to make `case` simpler by one cut, the largest cuts first.
fn candidates(case: &Case, is_text: bool) -> impl Iterator<Item = Case> {
    let rows = stretches(case.height()).map(|rows| without(case, rows, 0..0));
    let cols = stretches(case.width()).map(|cols| without(case, 0..0, cols));
    // Some faults show only while the maze stays square.
    let side = if case.height() == case.width() { case.height() } else { 0 };
    let both = stretches(side).map(|cut| without(case, cut.clone(), cut));
    let straight = case.diagonal.then(|| Case { diagonal: false, ..case.clone() });
    let plainer = case.cells.points().flat_map(move |cell| {
        let bytes = match case.cells[cell] {
            digit @ b'1'..=b'9' if is_text => vec![digit - 1],
            _ if is_text => vec![],
            b'.' => vec![],
            height @ b'2'..=b'9' => vec![b'.', height - 1],
            _ => vec![b'.'],
        };
        bytes.into_iter().map(move |byte| {
            let mut simpler = case.clone();
            simpler.cells[cell] = byte;
            simpler
        })
    });
    rows.chain(cols).chain(both).chain(straight).chain(plainer)
}

/// The halves of `0..length`, then its quarters, and so on down to each single place.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        iter::successors(Some(length / 2), |size| Some(size / 2)).take_while(|&size| size > 0);
    sizes
        .flat_map(move |size| (0..length / size).map(move |index| index * size..(index + 1) * size))
}

/// `case` with some rows and columns cut out. An end in the cut moves to its edge.
pub fn without(case: &Case, rows: Range<usize>, cols: Range<usize>) -> Case {
    let (height, width) = (case.height() - rows.len(), case.width() - cols.len());
    let kept =
        case.cells.points().filter(|cell| !rows.contains(&cell.row) && !cols.contains(&cell.col));
    let cells = Grid::from_cells(width, kept.map(|cell| case.cells[cell]).collect());
    let closed_up = |at: usize, cut: &Range<usize>| at - (at.clamp(cut.start, cut.end) - cut.start);
    let [start, goal] = [case.start, case.goal].map(|end| {
        Point::new(
            closed_up(end.row, &rows).min(height - 1),
            closed_up(end.col, &cols).min(width - 1),
        )
    });
    Case { cells: cells.expect("whole rows are left"), start, goal, ..case.clone() }
}
