//! Mistakes in marking, which make a search repeat itself, run away or stop short.

use harness::{Answer, Ending};
use mazebook::replay::place;
use mazebook::{Cost, Direction, Point, Step, say};

use super::moves::exploring;
use super::orders::{plain_search, searching};
use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::{Asks, Frontier};
use crate::catalogue::variants::explorer::{Explorer, SOUND};
use crate::catalogue::variants::search::{Marks, Search, orders};
use crate::diagnose::evidence::Evidence::{self, Against, For, Silent, Telling};
use crate::diagnose::evidence::{Clues, Mistake, Way};
use crate::diagnose::models::counts;
use crate::diagnose::trial::Trial;

/// A tile is flooded with no marks, and answers with its cells.
fn keeps_marks(clues: &Clues) -> bool {
    clues.is_a_search()
        && !(clues.asks == Asks::Region && clues.first.question.expected.points().is_some())
}

/// The task's search with other `marks`, where its answer alone shows how it went.
fn marking(clues: &Clues, marks: Marks) -> Option<Way> {
    let shows =
        matches!(clues.asks, Asks::Ring | Asks::Queue) || clues.frontier == Some(Frontier::Path);
    plain_search(clues).filter(|_| shows).map(|search| searching(Search { marks, ..search }))
}

pub static MARKED_LATE: Mistake = Mistake {
    id: "marked-late",
    ways: |clues| {
        let mut ways = match (clues.frontier, clues.asks) {
            (Some(Frontier::Queue), _) => vec![Way::new(arrives_by_every_way)],
            (Some(Frontier::Stack), _) => vec![Way::new(marks_in_its_turn)],
            (Some(Frontier::Path), _) => {
                // To push in reverse and mark on pop is right, if the mark is tested again then.
                let mut search = Search {
                    marks: Marks::OnPop { skips: false },
                    ..Search::with(Frontier::Stack)
                };
                search.order.reverse();
                return vec![searching(search).shown_by(say!("sign.no-second-test"))];
            }
            (_, Asks::Region) => vec![Way::new(overcounts_loops)],
            (_, Asks::Reachable) => vec![],
            _ => return vec![],
        };
        ways.push(Way::on_any_case(explodes_in_the_open));
        if clues.frontier == Some(Frontier::Queue) {
            ways.push(Way::new(marks_in_its_turn));
            ways.extend(
                [true, false]
                    .into_iter()
                    .filter_map(|skips| marking(clues, Marks::OnPop { skips })),
            );
        }
        ways
    },
};

/// It still moves outwards level by level, but reaches a cell once for each way there.
fn arrives_by_every_way(trial: &Trial) -> Evidence {
    if trial.arrivals().is_empty() {
        return Silent;
    }
    let (levels, ways) = (trial.question.costs(), counts::shortest_paths(&trial.question));
    let mut times = trial.case().cells.map(|_| 0);
    for (cell, from) in trial.arrivals() {
        times[cell] += 1;
        let is_outward =
            levels[from] < Cost::INFINITE && levels[from] + Cost::STRAIGHT == levels[cell];
        if !is_outward || times[cell] > ways[cell] {
            return Against;
        }
    }
    Evidence::when(times.cells().iter().any(|&times| times > 1))
}

/// Every cell is visited just as it is examined, and never while it waits.
fn marks_in_its_turn(trial: &Trial) -> Evidence {
    let steps = &trial.run.steps;
    if trial.run.answer().is_none() || trial.arrivals().len() < 4 {
        return Silent;
    }
    let is_in_turn = |(index, step): (usize, &Step)| match *step {
        Step::Visit { cell, .. } => steps[index.saturating_sub(1)..]
            .iter()
            .take(3)
            .any(|&near| near == Step::Examine { cell }),
        _ => true,
    };
    let turns_last = |pair: &[Step]| matches!(pair, [Step::Visit { .. }, Step::Visit { .. }]);
    let has_choice = trial.question.expected.steps.windows(2).any(turns_last);
    if steps.iter().enumerate().all(is_in_turn) { Evidence::when(has_choice) } else { Against }
}

/// It counts a cell twice only where two routes lead to it.
fn overcounts_loops(trial: &Trial) -> Evidence {
    let Some(&Answer::Number(count)) = trial.run.answer() else { return Silent };
    let question = &trial.question;
    let cells = question.region().count();
    let link_ends: usize =
        question.region().map(|cell| question.maze.neighbors(cell).count()).sum();
    Evidence::of_model(count == cells || (count > cells && link_ends / 2 >= cells))
}

/// It copes with small rooms, and fills the memory in one that is a little larger.
fn explodes_in_the_open(trial: &Trial) -> Evidence {
    let case = trial.case();
    let hoards =
        matches!(trial.run.ending, Ending::OutOfMemory | Ending::OutOfTime { hoarding: true, .. });
    let has_many_ways =
        || counts::shortest_paths(&trial.question).cells().iter().any(|&ways| ways > 1_000_000);
    match case.area() {
        ..=49 if trial.failed() => Against,
        257..=1000 if hoards && has_many_ways() => Telling,
        _ => Silent,
    }
}

pub static NOTHING_MARKED: Mistake = Mistake {
    id: "nothing-marked",
    ways: |clues| Way::new(goes_round).only_if(keeps_marks(clues)),
};

fn goes_round(trial: &Trial) -> Evidence {
    let question = &trial.question;
    if trial.run.steps.is_empty() && trial.kind() == Some(FaultKind::Panic) {
        // With no steps to go by, a runaway could be the work of whatever else is wrong.
        return Against;
    }
    if question.distance().is_some() {
        return Silent;
    }
    // With no goal to stop it, it goes on for ever if it has anywhere to go, and only then.
    match trial.ran_away() {
        true if question.region().count() == 1 => Against,
        true => Evidence::when(trial.run.steps.is_empty() || keeps_moving(trial)),
        false if trial.run.answer().is_some() && has_loop(trial) => Against,
        false => Silent,
    }
}

/// Whether the last steps still go from cell to cell, and do not all involve the start.
fn keeps_moving(trial: &Trial) -> bool {
    let late = &trial.run.steps[trial.run.steps.len() / 2..];
    let mut cells =
        late.iter().map(|&step| place(step).0).filter(|&cell| cell != trial.case().start);
    cells.next().is_some_and(|first| cells.any(|cell| cell != first))
}

/// Whether the search can reach four open cells in a square, none of them the start.
fn has_loop(trial: &Trial) -> bool {
    let case = trial.case();
    let is_floor = |cell| case.cells.get(cell) == Some(&b'.') && cell != case.start;
    !trial.question.has_keys_or_doors()
        && trial.question.region().any(|corner| {
            let ways = [Direction::Right, Direction::Down, Direction::DownRight];
            is_floor(corner) && ways.iter().all(|&way| is_floor(corner.step(way)))
        })
}

pub static START_UNMARKED: Mistake = Mistake {
    id: "start-unmarked",
    ways: |clues| match clues.asks {
        // It counts the start when a neighbour reaches it, whether or not it had counted it before.
        Asks::Region => Vec::from([0, 1].map(|before| {
            Way::answering(move |question| match question.region().count() {
                1 => Some(before.into()),
                cells => Some((cells + before).into()),
            })
        })),
        _ if keeps_marks(clues) => [Way::new(reaches_the_start)]
            .into_iter()
            .chain(marking(clues, Marks::NotTheStart))
            .collect(),
        _ => vec![],
    },
};

/// The start is reached once more, like any other cell, and nothing else is amiss.
fn reaches_the_start(trial: &Trial) -> Evidence {
    let arrivals = trial.arrivals();
    let mut times = trial.case().cells.map(|_| 0);
    arrivals.iter().for_each(|&(cell, _)| times[cell] += 1);
    let others_once = times.cells().iter().all(|&times| times <= 1);
    let began = matches!(trial.run.steps.first(), Some(Step::Start { .. }));
    match times[trial.case().start] {
        0 => Silent,
        // The start had its mark, so something else lets the search back to it.
        _ if began => Against,
        1 => Evidence::when(others_once),
        _ if trial.case().is_hilly() => Silent,
        _ => Against,
    }
}

/// The search itself ends, but walking back does not.
///
/// Without steps, an unmarked start and a predecessor that is overwritten look exactly alike.
pub static PREDECESSOR_LOOP: Mistake = Mistake {
    id: "predecessor-loop",
    ways: |clues| match (clues.frontier, clues.asks) {
        (Some(Frontier::Stack | Frontier::Queue), Asks::Path) => vec![
            Way::new(visits_its_predecessor).shown_by(say!("sign.predecessor-overwritten")),
            Way::new(never_gets_back),
        ],
        _ => vec![],
    },
};

/// No cell has a second turn, and yet cells are visited again.
fn visits_its_predecessor(trial: &Trial) -> Evidence {
    let mut turns = trial.case().cells.map(|_| 0);
    let mut comes_back = false;
    for &step in &trial.run.steps {
        match step {
            Step::Examine { cell } => turns[cell] += 1,
            Step::Visit { cell, from } => {
                comes_back |=
                    turns[cell] > 0 && cell != from && cell != trial.case().start && turns[from] > 0
            }
            _ => {}
        }
    }
    if turns.cells().iter().any(|&turns| turns > 1) { Against } else { Evidence::when(comes_back) }
}

/// It runs away only where there is a path, of more than one move.
fn never_gets_back(trial: &Trial) -> Evidence {
    if !trial.run.steps.is_empty() {
        return Silent;
    }
    let length = trial.question.expected.points().map_or(0, <[Point]>::len);
    let is_corridor = trial.case().height().min(trial.case().width()) == 1;
    match (length, trial.ran_away()) {
        (0, true) => Against,
        (_, false) if trial.failed() => Against,
        (2, true) if trial.case().area() == 2 => Against,
        (4.., true) => For,
        (4.., false) if is_corridor => Against,
        _ => Silent,
    }
}

/// A cell is marked once, whatever keys are in hand, or once for each number of them.
pub static CELLS_FOR_STATES: Mistake = Mistake {
    id: "cells-for-states",
    ways: |clues| {
        let marking = |state| {
            orders().map(move |order| exploring(Explorer { state, order: Some(order), ..SOUND }))
        };
        let by_count = marking(|keys| keys.count_ones() as usize)
            .map(|way| way.shown_by(say!("sign.keys-counted")));
        marking(|_| 0)
            .chain(by_count)
            .filter(|_| clues.first.question.has_keys_or_doors())
            .collect()
    },
};
