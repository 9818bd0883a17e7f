//! Mistakes that make a search repeat itself or run away.

use harness::{Answer, Ending};
use mazebook::replay::place;
use mazebook::{Cost, Direction, Point, Step};

use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::Frontier;
use crate::catalogue::exercise::{Asks, Given, Rules};
use crate::diagnose::evidence::Evidence::{self, Against, For, Silent, Telling};
use crate::diagnose::evidence::Mistake;
use crate::diagnose::models;
use crate::diagnose::trial::Trial;

fn keeps_marks(rules: &Rules) -> bool {
    rules.frontier.is_some() || matches!(rules.asks, Asks::Region | Asks::Reachable)
}

/// Each time that a cell was reached, and from where: by the steps, or by an answer that lists them.
fn arrivals(trial: &Trial) -> Vec<(Point, Point)> {
    if let Some(Answer::Entries(entries)) = trial.run.answer() {
        let arrival = |&(cell, from): &(Point, Option<usize>)| Some((cell, entries.get(from?)?.0));
        let inside = |&(cell, from): &(Point, Point)| {
            [cell, from].iter().all(|&at| trial.case().cells.contains(at))
        };
        return entries.iter().filter_map(arrival).filter(inside).collect();
    }
    let arrival = |step: &Step| match *step {
        Step::Visit { cell, from }
        | Step::Relax { cell, from, .. }
        | Step::Advance { cell, from: Some(from) } => (cell != from).then_some((cell, from)),
        _ => None,
    };
    trial.run.steps.iter().filter_map(arrival).collect()
}

pub static MARKED_LATE: Mistake = Mistake {
    id: "marked-late",
    can_occur: |rules| rules.frontier == Some(Frontier::Queue) || rules.asks == Asks::Region,
    variants: 1,
    evidence: |trial, _| {
        let arrivals = arrivals(trial);
        if arrivals.is_empty() {
            return explodes_in_the_open(trial);
        }
        // It still moves outwards level by level, but reaches a cell once for each way there.
        let (levels, ways) = (trial.question.costs(), models::shortest_paths(&trial.question));
        let mut times = trial.case().cells.map(|_| 0);
        for (cell, from) in arrivals {
            times[cell] += 1;
            let is_outward =
                levels[from] < Cost::INFINITE && levels[from] + Cost::STRAIGHT == levels[cell];
            if !is_outward || times[cell] > ways[cell] {
                return Against;
            }
        }
        Evidence::when(times.cells().iter().any(|&times| times > 1))
    },
};

/// Without steps: it copes with small rooms, and fills the memory in one that is a little larger.
fn explodes_in_the_open(trial: &Trial) -> Evidence {
    let case = trial.case();
    let hoards =
        matches!(trial.run.ending, Ending::OutOfMemory | Ending::OutOfTime { hoarding: true });
    let is_room = !case.cells.cells().contains(&b'#') && case.height().min(case.width()) > 1;
    match case.area() {
        ..=49 if trial.ran_away() => Against,
        257..=1000 if hoards && is_room => Telling,
        _ => Silent,
    }
}

pub static NOTHING_MARKED: Mistake = Mistake {
    id: "nothing-marked",
    can_occur: keeps_marks,
    variants: 1,
    evidence: |trial, _| {
        let question = &trial.question;
        if trial.run.steps.is_empty() && trial.kind() == Some(FaultKind::Panic) {
            // With no steps to go by, a runaway could be the work of whatever else is wrong.
            return Against;
        }
        if !question.is_small() || question.distance().is_some() {
            return Silent;
        }
        // With no goal to stop it, it goes on for ever if it has anywhere to go, and only then.
        let room = question.region().count();
        match trial.ran_away() {
            true if room == 1 => Against,
            true => Evidence::when(trial.run.steps.is_empty() || keeps_moving(trial)),
            false if trial.answered() && has_loop(trial) => Against,
            false => Silent,
        }
    },
};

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
    can_occur: keeps_marks,
    variants: 1,
    evidence: |trial, _| {
        let (question, arrivals) = (&trial.question, arrivals(trial));
        let times = |at: Point| arrivals.iter().filter(|&&(cell, _)| cell == at).count();
        if !question.is_small() {
            Silent
        } else if !arrivals.is_empty() {
            // The start is reached once more, like any other cell, and nothing else is amiss.
            let others_once = arrivals.iter().all(|&(cell, _)| times(cell) == 1);
            match times(question.case.start) {
                1 => Evidence::when(others_once),
                0 => Silent,
                _ if question.case.is_hilly() => Silent,
                _ => Against,
            }
        } else if question.exercise.rules.given == Given::Start {
            counts_the_start_twice(trial)
        } else if question.expected.steps.is_empty() {
            never_gets_back(trial)
        } else {
            Silent
        }
    },
};

fn counts_the_start_twice(trial: &Trial) -> Evidence {
    let Some(&Answer::Number(count)) = trial.run.answer() else { return Silent };
    let room = trial.question.region().count();
    Evidence::of_model(trial, count == if room == 1 { 1 } else { room + 1 })
}

/// Without steps: the search itself ends, but walking back does not, once the start's neighbour
/// has had time to claim it.
fn never_gets_back(trial: &Trial) -> Evidence {
    let length = trial.question.expected.points().map_or(0, <[Point]>::len);
    let is_corridor = trial.case().height().min(trial.case().width()) == 1;
    match (length, trial.ran_away()) {
        (0, true) => Against,
        (_, false) if trial.failed() => Against,
        (2, true) if trial.case().area() == 2 => Against,
        (4.., true) => For,
        (4.., false) if trial.answered() && is_corridor => Against,
        _ => Silent,
    }
}

pub static RECURSION: Mistake = Mistake {
    id: "recursion",
    can_occur: |_| true,
    variants: 1,
    evidence: |trial, _| match trial.kind() {
        Some(FaultKind::OutOfStack) if trial.question.is_small() => Against,
        Some(FaultKind::OutOfStack) => Telling,
        _ => Silent,
    },
};
