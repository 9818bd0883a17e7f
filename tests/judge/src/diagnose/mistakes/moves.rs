//! Mistakes about which cells are a cell's neighbours.

use harness::{Answer, Case, Ending};
use mazebook::{Cost, Direction, Point, say};

use super::costs::{noting, uses_a_heap};
use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::{Asks, Frontier};
use crate::catalogue::variants::explorer::{Explorer, MoveRule, SOUND, around, straight, wrapping};
use crate::diagnose::evidence::Evidence::{self, Silent};
use crate::diagnose::evidence::{Clues, Mistake, Way};
use crate::diagnose::models::history::plus;
use crate::diagnose::trial::Trial;

/// A way for each of these sets of moves, with the key of its sign, if the task is to get about.
fn moving(clues: &Clues, table: &[(&str, MoveRule)]) -> Vec<Way> {
    let gets_about =
        clues.is_a_search() || matches!(clues.asks, Asks::FewestWalls | Asks::ShortestPaths);
    let way = |&(sign, moves): &(&str, MoveRule)| {
        exploring(Explorer { moves, ..SOUND }).shown_by(say!(sign))
    };
    table.iter().filter(|_| gets_about).map(way).collect()
}

/// Its answers are ones that `explorer` could give.
pub fn exploring(explorer: Explorer) -> Way {
    Way::modelled(move |trial, answer| explores_as(trial, answer, explorer))
}

fn explores_as(trial: &Trial, answer: &Answer, explorer: Explorer) -> Evidence {
    let (question, rules) = (&trial.question, &trial.question.exercise.rules);
    if trial.case().is_hilly() || trial.case().diagonal {
        return Silent;
    }
    let is_tile = rules.asks == Asks::Region && matches!(answer, Answer::Points(_));
    let case = if is_tile { &in_a_tile(trial.case()) } else { trial.case() };
    let reached = explorer.explore(case, rules.asks);
    let best = reached.iter().find(|it| question.is_goal(it.cell)).map(|goal| goal.cost);
    let matches = match (rules.asks, answer) {
        (Asks::Region, &Answer::Number(count)) => count == reached.len(),
        (Asks::Region, Answer::Points(cells)) => {
            cells.len() == reached.len() && reached.iter().all(|it| cells.contains(&it.cell))
        }
        (Asks::Reachable, &Answer::Bool(found)) => found == best.is_some(),
        // What it never reaches keeps a cost that stands for infinity.
        (Asks::FewestWalls, &Answer::Number(cost)) if best.is_none() => cost > case.area(),
        (Asks::Moves | Asks::FewestWalls, &Answer::Number(cost)) => Some(cost) == best,
        // It counts none if it cannot get there, and may if it can only by a longer way.
        (Asks::ShortestPaths, Answer::Text(count)) => {
            let is_lost = best.is_none_or(|it| Some(Cost::whole(it)) > question.distance());
            match count == "0" {
                false if best.is_some() => return Silent,
                is_zero => is_zero && is_lost,
            }
        }
        (Asks::Moves | Asks::Path, Answer::Nothing) => best.is_none(),
        (Asks::Path, Answer::Points(path)) => {
            let is_move = |pair: &[Point]| {
                case.is_open(pair[1]) && (explorer.moves)(case, pair[0]).contains(&pair[1])
            };
            let is_path = path.first() == Some(&case.start)
                && path.last().is_some_and(|&last| question.is_goal(last))
                && path.windows(2).all(is_move);
            // A true path that is not the one asked for says nothing of the moves.
            if is_path && trial.kind() == Some(FaultKind::Wrong) {
                return Silent;
            }
            is_path && (rules.frontier != Some(Frontier::Queue) || Some(path.len() - 1) == best)
        }
        _ => return Silent,
    };
    Evidence::of_answer(trial, matches)
}

/// `case` in the corner of a tile that is otherwise wall.
fn in_a_tile(case: &Case) -> Case {
    let mut cells = mazebook::Grid::new(8, 8, b'#');
    case.cells.points().for_each(|cell| cells[cell] = case.cells[cell]);
    Case { cells, ..case.clone() }
}

/// A move off one side comes in at the other.
pub static WRAPS: Mistake = Mistake {
    id: "wraps",
    ways: |clues| {
        let mut ways = moving(
            clues,
            &[
                ("sign.wraps-both", |case, here| {
                    wrapping(case, here, &[Direction::Right, Direction::Left])
                }),
                ("sign.wraps-right", |case, here| wrapping(case, here, &[Direction::Right])),
                ("sign.wraps-left", |case, here| wrapping(case, here, &[Direction::Left])),
                // A mask for the wrong column lets the wrap through, and stops a true move.
                ("sign.wraps-both", |case, here| {
                    let mut cells = wrapping(case, here, &[Direction::Right, Direction::Left]);
                    let last = case.width() - 1;
                    let is_barred = |to: &Point| {
                        [(1, 0), (last.wrapping_sub(1), last)].contains(&(here.col, to.col))
                    };
                    cells.retain(|to| !is_barred(to));
                    cells
                }),
            ],
        );
        ways.extend(Way::failing(leaks_at_the_sides).only_if(clues.asks == Asks::Region));
        ways
    },
};

/// It floods all that it should of a tile, and more only where a wrap in some rows would lead.
fn leaks_at_the_sides(trial: &Trial) -> bool {
    let Some(cells) = trial.run.points() else { return false };
    let moves: MoveRule = |case, here| wrapping(case, here, &[Direction::Right, Direction::Left]);
    let reached = Explorer { moves, ..SOUND }.explore(&in_a_tile(trial.case()), Asks::Region);
    trial.question.region().all(|cell| cells.contains(&cell))
        && cells.iter().all(|&cell| reached.iter().any(|it| it.cell == cell))
}

pub static WRONG_MOVES: Mistake = Mistake {
    id: "wrong-moves",
    ways: |clues| {
        moving(
            clues,
            &[
                ("sign.never-right", |_, here| straight(here, |to| to.col != here.col + 1)),
                ("sign.never-down", |_, here| straight(here, |to| to.row != here.row + 1)),
                ("sign.never-left", |_, here| straight(here, |to| to.col >= here.col)),
                ("sign.never-up", |_, here| straight(here, |to| to.row >= here.row)),
                ("sign.never-back", |_, here| {
                    straight(here, |to| to.row >= here.row && to.col >= here.col)
                }),
                ("sign.diagonals", |_, here| around(here)),
            ],
        )
    },
};

/// An edge is never entered, or the search steps just past one.
pub static BOUNDS: Mistake = Mistake {
    id: "bounds",
    ways: |clues| {
        let mut ways = moving(
            clues,
            &[
                ("sign.first-row", |_, here| straight(here, |to| to.row > 0)),
                ("sign.first-row", |_, here| straight(here, |to| (here.row, to.row) != (1, 0))),
                ("sign.first-column", |_, here| straight(here, |to| to.col > 0)),
                ("sign.first-column", |_, here| straight(here, |to| (here.col, to.col) != (1, 0))),
                ("sign.first-edges", |_, here| straight(here, |to| to.row > 0 && to.col > 0)),
                ("sign.first-edges", |_, here| {
                    straight(here, |to| {
                        (here.row, to.row) != (1, 0) && (here.col, to.col) != (1, 0)
                    })
                }),
                ("sign.first-cell", |_, here| straight(here, |to| to != Point::new(0, 0))),
                ("sign.first-cell", |_, here| {
                    straight(here, |to| to != Point::new(0, 0) || here.row == 0)
                }),
                ("sign.last-row", |case, here| straight(here, |to| to.row < case.height() - 1)),
                ("sign.last-row", |case, here| {
                    straight(here, |to| to.row <= here.row || to.row < case.height() - 1)
                }),
                ("sign.last-column", |case, here| straight(here, |to| to.col < case.width() - 1)),
                ("sign.last-column", |case, here| {
                    straight(here, |to| to.col <= here.col || to.col < case.width() - 1)
                }),
                ("sign.last-edges", |case, here| {
                    straight(here, |to| to.row < case.height() - 1 && to.col < case.width() - 1)
                }),
            ],
        );
        if !ways.is_empty() && clues.asks != Asks::Ring {
            ways.push(Way::new(steps_past_an_edge).shown_by(say!("sign.past-the-edge")));
        }
        ways
    },
};

/// It indexes just past the end, on square mazes too, and only if it can reach a far edge.
fn steps_past_an_edge(trial: &Trial) -> Evidence {
    let (case, question) = (trial.case(), &trial.question);
    let Some((length, index)) = trial.bad_index() else {
        return Silent;
    };
    let is_just_past = (index == length && [case.height(), case.width()].contains(&length))
        || (length == case.area() && index < length + case.width());
    let is_far = |cell: Point| cell.row + 1 == case.height() || cell.col + 1 == case.width();
    match question.exercise.rules.asks == Asks::FewestWalls || question.region().any(is_far) {
        // With no check at all, it also steps off the near edges.
        _ if index == usize::MAX => Silent,
        true if is_just_past => Evidence::when(case.height() == case.width()),
        _ => Evidence::Against,
    }
}

/// A move is taken the wrong way round.
pub static FROM_FOR_TO: Mistake = Mistake {
    id: "from-for-to",
    ways: |clues| {
        if clues.asks == Asks::Predecessors {
            return vec![Way::new(loads_the_far_side).shown_by(say!("sign.far-side"))];
        }
        let mut ways = vec![Way::new(visits_backwards).shown_by(say!("sign.visits-backwards"))];
        let priced = noting(|question, it| plus(it.paid, question.maze.price(it.cell, it.from)));
        ways.extend(priced.shown_by(say!("sign.price-backwards")).only_if(uses_a_heap(clues)));
        ways
    },
};

fn loads_the_far_side(trial: &Trial) -> Evidence {
    match trial.run.ending {
        Ending::Misloaded(cell, stored, loaded) => Evidence::of_model(
            stored.direction_to(cell).map(|side| cell.step(side)) == Some(loaded),
        ),
        _ => Silent,
    }
}

/// Its very first move is into the start, from a neighbour that it has not reached.
fn visits_backwards(trial: &Trial) -> Evidence {
    let arrivals = trial.arrivals();
    arrivals.first().map_or(Silent, |&(cell, _)| Evidence::of_model(cell == trial.case().start))
}
