//! Mistakes in the path or the distance that a search returns, or in returning one at all.

use harness::Answer;
use mazebook::replay::place;
use mazebook::{Point, Step, say};

use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::{Accepts, Asks, Frontier};
use crate::catalogue::variants::search::Search;
use crate::diagnose::evidence::Evidence::{self, Against, For, Silent};
use crate::diagnose::evidence::{Mistake, Way};
use crate::diagnose::models::counts::Tours;
use crate::diagnose::trial::Trial;

/// The path is right once it is turned round, or its ends are seen to.
pub static PATH_ENDS: Mistake = Mistake {
    id: "path-ends",
    ways: |clues| {
        let way = |(is_reversed, starts, goals)| {
            Way::new(move |trial| has_ends(trial, is_reversed, starts, goals))
        };
        let counts = [(1, 1), (0, 1), (1, 0), (0, 0), (2, 1), (1, 2), (2, 0), (0, 2)];
        let all = [false, true]
            .into_iter()
            .flat_map(|turned| counts.map(|(starts, goals)| (turned, starts, goals)));
        all.skip(1)
            .filter(|_| matches!(clues.asks, Asks::Path | Asks::Bottlenecks))
            .map(way)
            .collect()
    },
};

/// Whether the path is right but for its direction, and for having so many starts and goals.
fn has_ends(trial: &Trial, is_reversed: bool, starts: usize, goals: usize) -> Evidence {
    let (question, start) = (&trial.question, trial.case().start);
    let (Some(Answer::Points(path)), Some([.., goal])) =
        (trial.run.answer(), question.expected.points())
    else {
        return Silent;
    };
    let mut path = path.clone();
    if is_reversed {
        path.reverse();
    }
    let is_twice = |pair: Option<&[Point; 2]>| pair.is_some_and(|pair| pair[0] == pair[1]);
    match starts {
        0 => path.insert(0, start),
        2 if is_twice(path.first_chunk()) => _ = path.remove(0),
        2 => return Against,
        _ => {}
    }
    match (goals, path.last()) {
        (0, last) => {
            let mut beside = question
                .maze
                .neighbors(*last.filter(|&&cell| trial.case().is_open(cell)).unwrap_or(&start));
            path.push(beside.find(|&cell| question.is_goal(cell)).unwrap_or(*goal));
        }
        (2, _) if is_twice(path.last_chunk()) => _ = path.pop(),
        (2, _) => return Against,
        _ => {}
    }
    Evidence::of_answer(trial, trial.would_be_right(&Answer::Points(path), |_| {}))
}

/// Every number that it gives is one too many, or every one is one too few.
pub static OFF_BY_ONE: Mistake = Mistake {
    id: "off-by-one",
    ways: |clues| {
        let shifted = |by: isize| {
            Way::answering(move |question| match question.expected.answer()? {
                Answer::Number(number) => number.checked_add_signed(by).map(Answer::Number),
                Answer::Entries(entries) => {
                    let shift = |&(cell, from): &(Point, Option<usize>)| {
                        (cell, from.map(|at| at.wrapping_add_signed(by)))
                    };
                    Some(Answer::Entries(entries.iter().map(shift).collect()))
                }
                Answer::Numbers(table) if question.exercise.rules.asks == Asks::Table => {
                    let shift =
                        |&moves: &usize| if moves > 0 { moves.wrapping_add_signed(by) } else { 0 };
                    Some(Answer::Numbers(table.iter().map(shift).collect()))
                }
                // Odd ends are left out, so an average is 1 or more.
                Answer::Text(average) => Some((average.parse::<f64>().ok()? + by as f64).into()),
                other => Some(other.clone()),
            })
        };
        match clues.asks {
            Asks::Moves
            | Asks::Region
            | Asks::Queue
            | Asks::OfGraph
            | Asks::Table
            | Asks::Average => {
                vec![
                    shifted(1).shown_by(say!("sign.one-more")),
                    shifted(-1).shown_by(say!("sign.one-fewer")),
                ]
            }
            Asks::Tours => {
                let tours = Tours { counts: |at_goal, left| at_goal && left == 1, ..Tours::SOUND };
                vec![
                    Way::answering(move |question| Some(tours.on(&question.maze).into()))
                        .shown_by(say!("sign.one-cell-short")),
                ]
            }
            _ => vec![],
        }
    },
};

/// All is well until there is no path.
pub static UNREACHABLE: Mistake = Mistake {
    id: "unreachable",
    ways: |_| {
        let looks_on = |trial: &Trial| {
            let is_from_goal = trial.run.steps.contains(&Step::Examine { cell: trial.case().goal });
            let is_over = trial.kind() == Some(FaultKind::Limit) && is_from_goal;
            Evidence::of_rare(trial, is_over && trial.question.distance().is_none())
        };
        vec![
            Way::new(fails_without_a_path),
            Way::on_any_case(looks_on).shown_by(say!("sign.goes-on-alone")),
        ]
    },
};

pub fn fails_without_a_path(trial: &Trial) -> Evidence {
    let question = &trial.question;
    let has_no_path = match (question.exercise.rules.asks, question.expected.answer()) {
        (Asks::Region, _) => false,
        (Asks::Queue | Asks::Ring | Asks::Reachable | Asks::Average, _) => {
            question.distance().is_none()
        }
        (_, Some(Answer::Nothing)) => true,
        (_, Some(Answer::Points(cells))) => cells.is_empty(),
        (_, Some(Answer::Text(count))) => count == "0",
        _ => false,
    };
    let has_one_goal =
        || trial.case().cells.points().filter(|&cell| question.is_goal(cell)).count() == 1;
    match (has_no_path, trial.kind()) {
        (true, Some(FaultKind::Panic | FaultKind::Invented | FaultKind::Wrong)) => For,
        (true, Some(_)) => Evidence::when(trial.ran_away() && question.region().count() == 1),
        (true, None) if question.region().count() > 1 && has_one_goal() => Against,
        (false, Some(_)) => Against,
        _ => Silent,
    }
}

/// All is well until the start is the goal, or an end is a wall.
pub static ODD_ENDS: Mistake = Mistake {
    id: "odd-ends",
    ways: |clues| match clues.asks {
        Asks::IsPerfect => vec![
            Way::failing(|trial| !trial.case().is_open(trial.case().start))
                .shown_by(say!("sign.floods-from-start")),
        ],
        _ => vec![Way::on_any_case(fails_at_odd_ends)],
    },
};

fn fails_at_odd_ends(trial: &Trial) -> Evidence {
    let is_odd = trial.question.has_odd_ends() && trial.case().area() < 128;
    // Code that ends the program has seen the odd end, and only answers it badly. A single cell is
    // also an odd size, so it tells less.
    match is_odd && (trial.kind() == Some(FaultKind::Exit) || trial.case().area() == 1) {
        true => Silent,
        false => Evidence::of_rare(trial, is_odd),
    }
}

/// The path is the right one, with cells in it that the search had given up.
pub static DEAD_END_KEPT: Mistake = Mistake {
    id: "dead-end-kept",
    ways: |clues| {
        let retreats = matches!(clues.frontier, None | Some(Frontier::Path | Frontier::RandomPath));
        Way::new(keeps_dead_ends).only_if(clues.asks == Asks::Path && retreats)
    },
};

fn keeps_dead_ends(trial: &Trial) -> Evidence {
    if let [.., before, last @ Step::Backtrack { .. }] = trial.run.steps[..] {
        // With the dead end still on top, it gives up the same cell for ever.
        return Evidence::when(trial.ran_away() && before == last);
    }
    let (Some(Answer::Points(path)), Some(expected @ [_, ..])) =
        (trial.run.answer(), trial.question.expected.points())
    else {
        return Silent;
    };
    if !trial.failed() {
        return Silent;
    }
    let entered = Search::with(Frontier::Path).walk(&trial.question).examined;
    let is_dead_end = |cell: &Point| entered.contains(cell) && !expected.contains(cell);
    let mut rest: Vec<Point> = path.iter().copied().filter(|cell| !is_dead_end(cell)).collect();
    let kept_one = rest.len() < path.len();
    rest.dedup();
    if rest == expected { Evidence::when(kept_one) } else { Against }
}

/// It gives up a cell, or the whole search, while a right one would go on.
pub static STOPS_EARLY: Mistake = Mistake {
    id: "stops-early",
    ways: |clues| match clues.first.question.exercise.rules.accepts {
        Accepts::PerfectMaze => {
            // A range that is one short leaves rooms solid at every size.
            let can_dig = clues.trials.iter().any(|it| !it.failed() && it.case().area() > 40);
            Way::telling(|it| it.breaks("rooms")).shown_by(say!("sign.rooms-left")).only_if(can_dig)
        }
        _ => vec![
            Way::failing(|trial| {
                first_wrong(trial) == Some(None) && trial.run.answer() == Some(&Answer::Nothing)
            })
            .shown_by(say!("sign.cells-left")),
            Way::telling(retreats_too_soon).shown_by(say!("sign.ways-left")),
        ],
    },
};

/// Its first wrong step if it has one, which is `None` if that was to stop.
fn first_wrong(trial: &Trial) -> Option<Option<Step>> {
    trial.misstep.as_ref().map(|misstep| trial.run.steps.get(misstep.index).copied())
}

/// Its first wrong step gives up the end of its path, which has a neighbour that was never entered.
fn retreats_too_soon(trial: &Trial) -> bool {
    let Some(Some(Step::Backtrack { cell })) = first_wrong(trial) else { return false };
    let before = &trial.run.steps[..trial.misstep.as_ref().map_or(0, |it| it.index)];
    let is_new = |next| !before.iter().any(|&step| place(step).0 == next);
    let mut path = Vec::new();
    for step in before {
        match *step {
            Step::Advance { cell, .. } => path.push(cell),
            Step::Backtrack { .. } => _ = path.pop(),
            _ => {}
        }
    }
    path.last() == Some(&cell) && trial.question.maze.neighbors(cell).any(is_new)
}
