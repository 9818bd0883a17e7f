//! Mistakes in indexing a grid, and in packing it into bits.

use harness::{Answer, Case, Ending};
use mazebook::{Point, say};

use super::moves::exploring;
use crate::catalogue::exercise::{Asks, Frontier, Given};
use crate::catalogue::variants::explorer::{Explorer, SOUND};
use crate::catalogue::variants::search::Search;
use crate::diagnose::evidence::Evidence::{self, Against, For, Hint, Silent};
use crate::diagnose::evidence::{Mistake, Way};
use crate::diagnose::trial::Trial;

fn swapped(cell: Point, is_swapped: bool) -> Point {
    if is_swapped { Point::new(cell.col, cell.row) } else { cell }
}

/// The answer is right for the mirror image of the question, or of some parts of it.
pub static ROW_FOR_COLUMN: Mistake = Mistake {
    id: "row-for-column",
    ways: |clues| {
        let way = |bits: usize| {
            Way::new(move |trial| mirrors(trial, [1, 2, 4, 8, 16].map(|bit| bits & bit != 0)))
        };
        let has_cells = clues.first.question.exercise.rules.given != Given::Size;
        (1..32).filter(|_| has_cells).map(way).collect()
    },
};

fn mirrors(trial: &Trial, [walls, exits, start, goal, path]: [bool; 5]) -> Evidence {
    let case = trial.case();
    let Some(answer) = trial.run.answer().filter(|_| case.height() == case.width()) else {
        return Silent;
    };
    let (start, goal) = (swapped(case.start, start), swapped(case.goal, goal));
    let mut seen = Case { start, goal, ..case.clone() };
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
    let is_plain = |cell| seen.is_open(cell) && !seen.cells[cell].is_ascii_alphabetic();
    let has_goal = trial.question.exercise.rules.given == Given::Ends;
    if !is_plain(start) || (has_goal && (start == goal || !is_plain(goal))) {
        return Silent;
    }
    let answer = match answer {
        Answer::Points(cells) => {
            Answer::Points(cells.iter().map(|&cell| swapped(cell, path)).collect())
        }
        _ => answer.clone(),
    };
    Evidence::of_answer(trial, trial.would_be_right(&answer, |case| *case = seen.clone()))
}

/// It is right on every square, and goes wrong on other shapes.
pub static HEIGHT_FOR_WIDTH: Mistake = Mistake {
    id: "height-for-width",
    ways: |clues| match clues.asks {
        Asks::Shuffle => vec![],
        Asks::Design => vec![Way::new(builds_it_turned)],
        _ => vec![Way::new(fails_unless_square)],
    },
};

/// A third of the small mazes are square, so it is no chance if many failures miss them all.
fn fails_unless_square(trial: &Trial) -> Evidence {
    let (height, width) = (trial.case().height(), trial.case().width());
    match trial.failed() {
        true if height == width => Against,
        // A single row or column can go wrong in ways of its own, and so can a long side.
        _ if height.min(width) == 1 || height.max(width) > 7 => Silent,
        _ => Hint,
    }
}

/// It steps outside what it builds, or builds what is right for the other shape.
fn builds_it_turned(trial: &Trial) -> Evidence {
    let (height, width) = (trial.case().height(), trial.case().width());
    let turned = |case: &mut Case| *case = Case { seed: case.seed, ..Case::room(width, height) };
    let is_outside = |cell: &Point| !trial.case().cells.contains(*cell);
    match trial.run.answer() {
        _ if !trial.failed() => Silent,
        _ if height == width => Against,
        None => {
            Evidence::when(trial.bad_index().is_some() || trial.panicked_with("outside a grid"))
        }
        Some(Answer::Points(cells)) if cells.iter().any(is_outside) => For,
        Some(answer) => Evidence::when(trial.would_be_right(answer, turned)),
    }
}

/// A subtraction goes below zero.
pub static UNDERFLOW: Mistake = Mistake {
    id: "underflow",
    ways: |clues| match clues.asks {
        // Where a counter runs down as cells are used up, it goes below zero for some other reason.
        Asks::Tours | Asks::Ring => vec![],
        _ if clues.is_a_search() => vec![Way::new(steps_below_zero)],
        _ => vec![Way::failing(goes_below_zero)],
    },
};

fn goes_below_zero(trial: &Trial) -> bool {
    trial.panicked_with("subtract with overflow") || trial.panicked_with(&usize::MAX.to_string())
}

/// In a search, it does so only where row 0 or column 0 can be reached.
fn steps_below_zero(trial: &Trial) -> Evidence {
    let at_edge = |cell: Point| cell.row == 0 || cell.col == 0;
    match goes_below_zero(trial) {
        true => Evidence::of_model(trial.question.region().any(at_edge)),
        // An index that is merely too large shows that the bounds are not checked at all.
        false if trial.bad_index().is_some() => Against,
        false => Silent,
    }
}

/// Setting some bits disturbs others.
pub static BITS: Mistake = Mistake {
    id: "bits",
    ways: |clues| {
        let keeping =
            |sign, picks_up| exploring(Explorer { picks_up, ..SOUND }).shown_by(say!(sign));
        match clues.asks {
            Asks::Predecessors => {
                vec![Way::new(forgets_in_company).shown_by(say!("sign.bits-overlap"))]
            }
            Asks::Moves => vec![
                keeping("sign.key-toggled", |keys, key| keys ^ key),
                keeping("sign.key-replaced", |_, key| key),
                keeping("sign.key-added", |keys, key| keys + key),
            ],
            _ => vec![],
        }
    },
};

/// One predecessor comes back as it was stored, and one among several may not.
fn forgets_in_company(trial: &Trial) -> Evidence {
    if !trial.failed() {
        return Silent;
    }
    let stored = Search::with(Frontier::Stack).walk(&trial.question).entries.len() - 1;
    match trial.run.ending {
        _ if stored == 1 => Against,
        Ending::Misloaded(..) => For,
        _ => Silent,
    }
}
