//! The mistake of a robot that steers by the wall.

use mazebook::replay::Journey;
use mazebook::{Direction, Point, say};

use crate::catalogue::checks::FaultKind;
use crate::catalogue::checks::robots::journey;
use crate::diagnose::evidence::Evidence::{Against, Silent, Telling};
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

/// Whether each move is the first open one, beginning so many quarter turns to the right.
fn follows(trial: &Trial, walk: &[Point], hand: usize) -> bool {
    walk.windows(3).all(|cells| {
        let ahead = Direction::STRAIGHT.iter().position(|&way| cells[0].step(way) == cells[1]);
        let turns = [hand, 0, 4 - hand, 2].map(|turn| (ahead.unwrap_or(0) + turn) % 4);
        let mut ways = turns.into_iter().map(|side| cells[1].beside()[side]);
        ways.find(|&cell| trial.case().is_open(cell)) == Some(cells[2])
    })
}

/// Whether the robot goes all round a goal that it could reach but never sees, and a wall beside it.
fn misses_island(trial: &Trial, journey: &Journey) -> bool {
    let (goal, walk) = (trial.case().goal, &journey.runs[0]);
    let is_between = |part: fn(&Point) -> usize| {
        walk.iter().any(|it| part(it) < part(&goal)) && walk.iter().any(|it| part(it) > part(&goal))
    };
    let is_hidden = is_between(|it| it.row) && is_between(|it| it.col) && !journey.seen[goal];
    let has_wall = goal.beside().into_iter().any(|cell| !trial.case().is_open(cell));
    is_hidden && has_wall && trial.question.distance().is_some()
}
