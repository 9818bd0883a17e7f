//! Mistakes that solve a simpler task than the one that was set.

use std::iter;

use harness::{Answer, Case, Ending, Record};
use mazebook::Direction::{self, Down, Left, Right, Up};
use mazebook::{Point, Step, say};

use super::moves::exploring;
use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::{Asks, Frontier};
use crate::catalogue::question::Question;
use crate::catalogue::variants::explorer::{Explorer, SOUND};
use crate::diagnose::evidence::Evidence::{self, Silent};
use crate::diagnose::evidence::{Mistake, Way};
use crate::diagnose::models::counts::{self, Lines, Tours};
use crate::diagnose::trial::Trial;

pub static UNFAIR_CHOICE: Mistake = Mistake {
    id: "unfair-choice",
    ways: |_| vec![Way::telling(|trial| trial.kind() == Some(FaultKind::Unfair))],
};

fn placing(checked: Lines, freed: Lines) -> Way {
    // Without its rules, a large board has too many placements to count.
    Way::answering(move |question| {
        (question.case.area() <= 36).then(|| counts::queens(&question.case, checked, freed).into())
    })
}

fn touring(tours: Tours) -> Way {
    Way::answering(move |question| {
        (question.case.area() <= 12).then(|| tours.on(&question.maze).into())
    })
}

/// What one choice marked is still marked when the next is tried.
pub static NOT_UNDONE: Mistake = Mistake {
    id: "not-undone",
    ways: |clues| match clues.asks {
        Asks::Queens => {
            (0..7).map(|bits| placing([true; 3], [1, 2, 4].map(|bit| bits & bit != 0))).collect()
        }
        Asks::Tours => vec![
            touring(Tours { unmarks: |_| false, ..Tours::SOUND }),
            touring(Tours { unmarks: |is_goal| is_goal, ..Tours::SOUND }),
            touring(Tours { unmarks: |is_goal| !is_goal, ..Tours::SOUND })
                .shown_by(say!("sign.goal-stays-marked")),
        ],
        _ => vec![],
    },
};

/// The count of paths to a cell is not the sum of the counts before it.
pub static COUNTS_NOT_ADDED: Mistake = Mistake {
    id: "counts-not-added",
    ways: |clues| {
        let counting = |sign, most: usize| {
            let way = Way::answering(move |question| {
                let before = counts::nearer(question, question.case.goal).count().min(most);
                Some(question.distance().map_or(0, |_| before).to_string().into())
            });
            way.shown_by(say!(sign))
        };
        let count = |run: &Record| match run.answer()? {
            Answer::Text(digits) => digits.parse::<u8>().ok(),
            _ => None,
        };
        let too_few =
            Way::new(move |trial| match (count(&trial.run), count(&trial.question.expected)) {
                // A larger count may only have outgrown its type.
                (yours, Some(right @ ..128)) if trial.failed() => {
                    Evidence::of_model(yours.is_some_and(|yours| (1..right).contains(&yours)))
                }
                _ => Silent,
            });
        let ways = [counting("sign.one-count", 1), counting("sign.neighbors-counted", 4), too_few];
        ways.into_iter().filter(|_| clues.asks == Asks::ShortestPaths).collect()
    },
};

/// Its answers are right for the task without one of its conditions.
pub static RULE_LEFT_OUT: Mistake = Mistake {
    id: "rule-left-out",
    ways: |clues| {
        let opening = |opens| exploring(Explorer { opens, ..SOUND });
        let all = [true; 3];
        let mut ways = match (clues.asks, clues.frontier) {
            (Asks::Moves, _) => vec![
                ("sign.doors-ignored", opening(|_, _| true)),
                ("sign.any-key", opening(|keys, _| keys != 0)),
                ("sign.one-end", Way::on_any_case(looks_from_one_end)),
            ],
            (Asks::Queens, _) => vec![
                ("sign.columns-ignored", placing([false, true, true], all)),
                ("sign.falling-ignored", placing([true, false, true], all)),
                ("sign.rising-ignored", placing([true, true, false], all)),
                ("sign.diagonals-ignored", placing([true, false, false], all)),
                ("sign.holes-ignored", Way::misreading(without_walls)),
            ],
            (Asks::Tours, _) => vec![
                ("sign.walls-counted", Way::answering(needing_walls)),
                (
                    "sign.any-length",
                    touring(Tours { counts: |at_goal, _| at_goal, ..Tours::SOUND }),
                ),
                ("sign.any-end", touring(Tours { counts: |_, left| left == 0, ..Tours::SOUND })),
            ],
            (Asks::IsPerfect, _) => vec![
                ("sign.loops-ignored", passing(|parts| parts == 1)),
                ("sign.islands-ignored", passing(|parts| parts > 1)),
                (
                    "sign.empty-maze",
                    Way::new(|trial| {
                        Evidence::of_rare(trial, counts::parts(&trial.question.maze) == 0)
                    }),
                ),
            ],
            (Asks::Average, _) => vec![
                ("sign.past-the-goal", Way::answering(past_the_goal)),
                ("sign.half-lost", averaging(|average, _| average.floor())),
                ("sign.every-branch", averaging(|average, path| 2.0 * average - path)),
                ("sign.no-branch", averaging(|_, path| path)),
            ],
            (Asks::Table, _) => vec![
                ("sign.zeros-ignored", Way::failing(fills_in_zeros)),
                ("sign.one-side", stopping(&[Up], |[before, own, _]| !before && own)),
                ("sign.one-side", stopping(&[Down], |[before, own, _]| !before && own)),
                ("sign.stops-at-a-wall", stopping(&[Up, Down], |[before, own, _]| before && !own)),
                ("sign.stops-at-a-wall", stopping(&[Up, Down], |[_, own, after]| !own && after)),
            ],
            (Asks::Bottlenecks, _) => vec![
                ("sign.whole-levels", Way::answering(lone_cells)),
                ("sign.out-of-order", Way::new(shuffles_the_cells)),
            ],
            (Asks::Estimate, _) => {
                vec![("sign.diagonal-fixed", Way::misreading(|case| case.number = 14))]
            }
            (_, Some(Frontier::Path | Frontier::RandomPath)) => {
                vec![
                    ("sign.never-backtracks", Way::new(retreats_in_silence)),
                    ("sign.start-kept", Way::failing(keeps_the_start)),
                ]
            }
            _ => vec![],
        };
        if matches!(clues.asks, Asks::Path | Asks::Region | Asks::Reachable | Asks::Moves) {
            ways.push(("sign.walls-ignored", Way::misreading(without_walls)));
        }
        ways.into_iter().map(|(sign, way)| way.shown_by(say!(sign))).chain([allocating()]).collect()
    },
};

/// It uses the heap, where the task allows none.
pub fn allocating() -> Way {
    Way::telling(|trial| trial.run.ending == Ending::Allocated)
}

/// Its answers are what `misjudge` makes of the right average and of the cells of the path.
fn averaging(misjudge: fn(f64, f64) -> f64) -> Way {
    Way::answering(move |question| {
        let Answer::Text(average) = question.expected.answer()? else { return None };
        Some(misjudge(average.parse().ok()?, question.distance()?.to_f64() + 1.0).into())
    })
}

/// Its table of jumps is wrong only where it should have 0.
fn fills_in_zeros(trial: &Trial) -> bool {
    match (trial.run.answer(), trial.question.expected.answer()) {
        (Some(Answer::Numbers(yours)), Some(Answer::Numbers(right))) => {
            yours.len() == right.len()
                && iter::zip(yours, right).all(|it| it.0 == it.1 || *it.1 == 0)
        }
        _ => false,
    }
}

/// Its scans look to these `sides`, and `stop` by which of the three nearest cells there are open.
fn stopping(sides: &'static [Direction], stop: fn([bool; 3]) -> bool) -> Way {
    Way::answering(move |Question { maze, .. }| {
        let scan = |first: Point| {
            let cells = (first.col..).map(|col| Point::new(first.row, col));
            let moves = cells.take_while(|&cell| maze.is_open(cell)).skip(1).position(|cell| {
                let near = [cell.step(Left), cell, cell.step(Right)];
                sides.iter().any(|&side| stop(near.map(|it| maze.is_open(it.step(side)))))
            });
            moves.map_or(0, |moves| moves + 1)
        };
        Some(Vec::from_iter(maze.open().points().map(scan)).into())
    })
}

/// The average if the cells beyond the goal were a branch like any other.
fn past_the_goal(question: &Question) -> Option<Answer> {
    let on_path = question.distance()?.to_f64() + 1.0;
    Some(on_path.midpoint(question.region().count() as f64).into())
}

fn without_walls(case: &mut Case) {
    case.cells = case.cells.map(|&byte| if byte == b'#' { b'.' } else { byte });
}

/// Its only error is to call a maze perfect, and only for some numbers of `parts`.
fn passing(parts: fn(usize) -> bool) -> Way {
    Way::new(move |trial| match counts::parts(&trial.question.maze) {
        0 => Silent,
        _ if !trial.failed() => Silent,
        count => {
            Evidence::of_model(parts(count) && trial.run.answer() == Some(&Answer::Bool(true)))
        }
    })
}

/// It counts no tour of a maze that has a wall in it.
fn needing_walls(question: &Question) -> Option<Answer> {
    let has_wall = question.case.cells.cells().contains(&b'#');
    if has_wall { Some(0.into()) } else { question.expected.answer().cloned() }
}

/// It looks round too often, and never from the goal.
fn looks_from_one_end(trial: &Trial) -> Evidence {
    let looks_from = |cell| trial.run.steps.contains(&Step::Examine { cell });
    let is_over = trial.kind() == Some(FaultKind::Limit);
    Evidence::of_rare(
        trial,
        is_over && !(looks_from(trial.case().start) && looks_from(trial.case().goal)),
    )
}

/// The cells that are alone in their level, and the goal.
fn lone_cells(question: &Question) -> Option<Answer> {
    let last = question.distance()?;
    let levels = counts::levels(question).into_iter();
    let before = levels.take_while(|level| question.costs()[level[0]] < last);
    let lone = before.filter(|level| level.len() == 1).map(|level| level[0]);
    Some(Answer::Points(lone.chain([question.case.goal]).collect()))
}

/// It gives the right cells, and not just backwards.
fn shuffles_the_cells(trial: &Trial) -> Evidence {
    let (Some(yours), Some(right)) = (trial.run.points(), trial.question.expected.points()) else {
        return Evidence::Against;
    };
    match yours.len() == right.len() && right.iter().all(|cell| yours.contains(cell)) {
        true => Evidence::when(!yours.iter().eq(right.iter().rev())),
        false => Evidence::Against,
    }
}

/// It advances from cells that it can only have gone back to, but never says so.
fn retreats_in_silence(trial: &Trial) -> Evidence {
    let has = |verb: fn(&Step) -> bool| trial.run.steps.iter().any(verb);
    if has(|step| matches!(step, Step::Backtrack { .. }))
        || !matches!(trial.kind(), None | Some(FaultKind::Steps))
    {
        return Evidence::Against;
    }
    Evidence::when(has(|step| matches!(step, Step::Advance { .. })))
}

/// It takes every step but the last, which gives up the start.
fn keeps_the_start(trial: &Trial) -> bool {
    let last = Step::Backtrack { cell: trial.case().start };
    trial.question.expected.steps.strip_suffix(&[last]) == Some(&trial.run.steps)
}
