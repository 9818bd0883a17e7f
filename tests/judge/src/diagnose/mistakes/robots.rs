//! The mistakes of robots.

use mazebook::replay::Journey;
use mazebook::{Direction, Point, Step, say};

use crate::catalogue::checks::FaultKind;
use crate::catalogue::checks::robots::journey;
use crate::diagnose::evidence::Evidence::{Against, For, Silent, Telling};
use crate::diagnose::evidence::{Mistake, Way};
use crate::diagnose::trial::Trial;

/// Every run that fails keeps one hand on the wall, and one goes round an island.
pub static WALL_FOLLOWER: Mistake = Mistake {
    id: "wall-follower",
    ways: |clues| {
        let way = Way::new(|trial| {
            let journey = journey(&trial.question, &trial.run);
            let is_lost = matches!(trial.kind(), Some(FaultKind::Missed | FaultKind::OutOfSteps));
            match [1, 3].into_iter().any(|hand| follows(trial, &journey.runs[0], hand)) {
                _ if !trial.failed() => Silent,
                false => Against,
                true if is_lost && misses_island(trial, &journey) => Telling,
                true => Silent,
            }
        });
        way.shown_by(say!("sign.island")).only_if(clues.first.question.exercise.has_robot())
    },
};

/// Every run that fails is stopped for a move to a cell that is not beside the robot.
pub static ROBOT_JUMPS: Mistake = Mistake {
    id: "robot-jumps",
    ways: |clues| {
        let way = Way::new(|trial| match trial.panicked_with("cannot jump to") {
            true => For,
            // A cell that is on a stack twice can come off it twice running.
            false if !trial.failed() || trial.panicked_with(") already") => Silent,
            false => Against,
        });
        way.only_if(clues.first.question.exercise.has_robot())
    },
};

/// It fails only in its second run, and there it heads into what the first did not see.
pub static RACES_IN_HOPE: Mistake = Mistake {
    id: "races-in-hope",
    ways: |clues| {
        let way = Way::new(|trial| {
            let (steps, journey) =
                (trial.run.steps.iter().copied(), journey(&trial.question, &trial.run));
            let first_run = steps.take_while(|step| !matches!(step, Step::Start { .. }));
            let seen = Journey::of(&trial.question.maze, first_run).seen;
            let mut unseen = seen.points().filter(|&cell| !seen[cell]);
            let hits = |cell| trial.panicked_with(&format!("hit the wall at {cell}"));
            match trial.kind() {
                None => Silent,
                Some(FaultKind::Longer) if unseen.any(|cell| journey.walked[cell]) => For,
                // A dead end may be found out from a cell that had been seen.
                Some(FaultKind::Longer) => Silent,
                Some(_) if journey.runs.len() == 2 && unseen.any(hits) => For,
                Some(_) => Against,
            }
        });
        way.only_if(clues.first.question.exercise.is_scored())
    },
};

/// Whether each move is the first open one, beginning so many quarter turns to the right.
fn follows(trial: &Trial, walk: &[Point], hand: usize) -> bool {
    walk.windows(3).all(|cells| {
        let ahead = Direction::STRAIGHT.iter().position(|&way| cells[0].step(way) == cells[1]);
        let turns = [hand, 0, 4 - hand, 2].map(|turn| (ahead.unwrap_or(0) + turn) % 4);
        let mut ways = turns.into_iter().map(|side| cells[1].beside()[side]);
        ways.find(|&cell| trial.case().is_open(cell)) == Some(cells[2])
    })
}

/// Whether the robot goes all round a goal that it could reach but never sees, in a nook of walls.
fn misses_island(trial: &Trial, journey: &Journey) -> bool {
    let (goal, walk) = (trial.case().goal, &journey.runs[0]);
    let is_between = |part: fn(&Point) -> usize| {
        walk.iter().any(|it| part(it) < part(&goal)) && walk.iter().any(|it| part(it) > part(&goal))
    };
    let is_hidden = is_between(|it| it.row) && is_between(|it| it.col) && !journey.seen[goal];
    let walls = goal.beside().into_iter().filter(|&cell| !trial.case().is_open(cell));
    is_hidden && walls.count() == 3 && trial.question.distance().is_some()
}

/// It gets there, and fails only by making too many moves.
pub static ROBOT_DETOUR: Mistake = Mistake {
    id: "robot-detour",
    ways: |clues| {
        Way::telling(|trial| matches!(trial.kind(), Some(FaultKind::Limit | FaultKind::Longer)))
            .only_if(clues.first.question.exercise.has_robot())
    },
};

/// Its first run ends short of the goal: beside it, or with cells in sight that it has not entered.
pub static STOPS_EARLY: Mistake = Mistake {
    id: "stops-early",
    ways: |_| {
        let stops_where = |test: fn(&Trial, &Journey) -> bool| {
            Way::failing(move |trial| {
                let journey = journey(&trial.question, &trial.run);
                let first = &journey.runs[0];
                trial.run.answer().is_some()
                    && !first.contains(&trial.case().goal)
                    && test(trial, &journey)
            })
        };
        let is_beside = |trial: &Trial, journey: &Journey| {
            journey.runs[0].last().is_some_and(|it| it.beside().contains(&trial.case().goal))
        };
        let gives_up = |trial: &Trial, journey: &Journey| {
            trial.kind() == Some(FaultKind::Missed) && journey.runs[0].len() > 1
        };
        vec![
            stops_where(is_beside).shown_by(say!("sign.stops-beside-the-goal")),
            stops_where(gives_up).shown_by(say!("sign.robot-gives-up")),
        ]
    },
};
