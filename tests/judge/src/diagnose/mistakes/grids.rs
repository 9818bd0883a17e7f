//! Mistakes in indexing a grid, and in packing it into bits.

use harness::{Answer, Case, Ending};
use mazebook::{Grid, Point, say};

use super::moves::explores_as;
use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::{Asks, Frontier, Given};
use crate::diagnose::evidence::Evidence::{self, Against, For, Hint, Silent};
use crate::diagnose::evidence::{Mistake, Way};
use crate::diagnose::models::explorer::{Explorer, SOUND};
use crate::diagnose::models::search::Search;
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
    ways: |clues| Way::new(fails_unless_square).only_if(clues.asks != Asks::Shuffle),
};

fn fails_unless_square(trial: &Trial) -> Evidence {
    let (height, width) = (trial.case().height(), trial.case().width());
    let is_design = trial.question.exercise.rules.given == Given::Size;
    match (trial.kind(), trial.run.answer()) {
        (None, _) => Silent,
        _ if height == width => Against,
        // A single row or column can go wrong in ways of its own, and so can a long side.
        _ if height.min(width) == 1 || (height.max(width) > 7 && !is_design) => Silent,
        (Some(FaultKind::Steps), _) => Silent,
        (_, None) if trial.bad_index().is_some() || trial.panicked_with("outside a grid") => For,
        (_, Some(answer)) if is_design => {
            let turned = |case: &mut Case| case.cells = Grid::new(width, height, b'.');
            let is_outside = |cell: &Point| !trial.case().cells.contains(*cell);
            let strays = trial.run.points().is_some_and(|cells| cells.iter().any(is_outside));
            Evidence::when(
                trial.would_be_right(answer, |case| {
                    turned(case);
                    case.goal = case.start;
                }) || strays,
            )
        }
        (_, Some(answer)) if trial.would_be_right(answer, cropped([height.min(width); 2])) => For,
        // About a third of the small mazes are square, so this many failures miss them by no chance.
        _ => Hint,
    }
}

/// Walls up all but so many rows and columns in the top-left corner.
pub fn cropped([height, width]: [usize; 2]) -> impl Fn(&mut Case) {
    move |case| {
        for cell in case.cells.points() {
            if (cell.row >= height || cell.col >= width) && cell != case.start {
                case.cells[cell] = b'#';
            }
        }
    }
}

/// A subtraction goes below zero. In a search, it does so only where row 0 or column 0 is reached.
pub static UNDERFLOW: Mistake = Mistake {
    id: "underflow",
    ways: |clues| {
        let is_search =
            clues.frontier.is_some() || matches!(clues.asks, Asks::Region | Asks::Reachable);
        let evidence = move |trial: &Trial| {
            let is_huge = trial.panicked_with(&usize::MAX.to_string());
            let is_below = is_huge || trial.panicked_with("subtract with overflow");
            let at_edge = |cell: Point| cell.row == 0 || cell.col == 0;
            if is_below {
                Evidence::of_model(!is_search || trial.question.region().any(at_edge))
            } else {
                Silent
            }
        };
        // Where a counter runs down as cells are used up, it goes below zero for some other reason.
        Way::new(evidence).only_if(!matches!(clues.asks, Asks::Tours | Asks::Ring))
    },
};

/// Setting some bits disturbs others.
pub static BITS: Mistake = Mistake {
    id: "bits",
    ways: |clues| {
        let keeping = |sign, picks_up| {
            Way::new(move |trial| explores_as(trial, Explorer { picks_up, ..SOUND }))
                .shown_by(say!(sign))
        };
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
