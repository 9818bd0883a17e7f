//! The searches that a learner's tests are tried on. None rests on `src/chapters`.

use harness::{Case, reference};
use mazebook::{Direction, Grid, Path, Point};

use super::explorer::{Explorer, MoveRule, SOUND, around, route, straight, wrapping};
use crate::catalogue::exercise::Asks;

/// A search of a flat maze with four moves.
pub type Suspect = fn(&Case) -> Option<Path>;

/// Searches that are right, and often choose different paths.
pub const RIGHT: [Suspect; 3] = [
    shortest,
    |case| reference::cheapest_first(&case.maze(), 1, &mut ()),
    |case| shortest(&backwards(case)).map(reversed),
];

/// Wrong searches that give themselves away by their number of moves, the easiest first.
/// Each has the name of its nudge.
pub const MISCOUNTING: [(&str, Suspect); 12] = [
    ("diagonals", |case| moving(case, |_, here| around(here))),
    ("walls", |case| shortest(&Case { cells: case.cells.map(|_| b'.'), ..case.clone() })),
    ("no-path", |case| shortest(case).or(Some(vec![case.goal]))),
    ("never-left", |case| moving(case, |_, here| straight(here, |to| to.col >= here.col))),
    ("last-row", |case| {
        moving(case, |case, here| straight(here, |to| to.row != case.height() - 1))
    }),
    ("square", |case| moving(case, |case, here| straight(here, |to| to.col < case.height()))),
    ("wraps", |case| moving(case, |case, here| wrapping(case, here, &[Direction::Right]))),
    ("same-cell", |case| shortest(case).filter(|path| path.len() > 1)),
    ("walled-start", |case| explored(case, SOUND.moves)),
    ("gives-up", |case| shortest(case).filter(|path| path.len() <= 32)),
    ("stack", |case| reference::with_stack(&case.maze(), &mut ())),
    ("hasty", |case| reference::cheapest_first(&case.maze(), 10, &mut ())),
];

/// Wrong searches that only a look at the cells of their paths is sure to catch.
pub const MISWALKING: [Suspect; 8] = [
    |case| shortest(case).or(Some(Vec::new())),
    |case| shortest(case).map(reversed),
    elsewhere,
    |case| elsewhere(&backwards(case)).map(reversed),
    first_of_each_level,
    |case| first_of_each_level(&backwards(case)).map(reversed),
    swerving,
    past_the_edge,
];

/// What each search answers: first the [`RIGHT`] ones, and then all the wrong ones.
pub fn answers(case: &Case) -> Vec<Option<Path>> {
    let all = RIGHT.into_iter().chain(MISCOUNTING.map(|(_, search)| search)).chain(MISWALKING);
    all.map(|search| search(case)).collect()
}

/// Chapter 3's path.
pub fn shortest(case: &Case) -> Option<Path> {
    reference::with_queue(&case.maze(), &mut ())
}

fn backwards(case: &Case) -> Case {
    Case { start: case.goal, goal: case.start, ..case.clone() }
}

fn reversed(path: Path) -> Path {
    path.into_iter().rev().collect()
}

fn moving(case: &Case, moves: MoveRule) -> Option<Path> {
    case.is_open(case.start).then(|| explored(case, moves))?
}

/// It sets out from the start even if that is a wall.
fn explored(case: &Case, moves: MoveRule) -> Option<Path> {
    route(&Explorer { moves, ..SOUND }.explore(case, Asks::Path), |cell| cell == case.goal)
}

/// A path of the right length, whose last move is to another cell than the goal if there is one.
fn elsewhere(case: &Case) -> Option<Path> {
    let mut path = shortest(case)?;
    if let [earlier @ .., before, last] = &mut path[..] {
        let is_other = |cell| case.is_open(cell) && cell != *last && !earlier.contains(&cell);
        *last = straight(*before, is_other).pop().unwrap_or(*last);
    }
    Some(path)
}

/// The right ends and the right length, but with cells between them that need not join up.
fn first_of_each_level(case: &Case) -> Option<Path> {
    let (mut path, reached) = (shortest(case)?, SOUND.explore(case, Asks::Path));
    for (level, cell) in path.iter_mut().enumerate().rev().skip(1) {
        *cell = reached.iter().find(|it| it.cost == level)?.cell;
    }
    Some(path)
}

/// A shortest path, but that it steps aside and back by two diagonal moves if it can.
fn swerving(case: &Case) -> Option<Path> {
    let mut path = shortest(case)?;
    let swap = (1..path.len() - 1).find_map(|at| {
        let is_between = |cell: &Point| around(path[at + 1]).contains(cell) && !path.contains(cell);
        let aside = around(path[at - 1]).into_iter().find(|it| case.is_open(*it) && is_between(it));
        aside.zip(Some(at))
    });
    swap.into_iter().for_each(|(cell, at)| path[at] = cell);
    Some(path)
}

/// It takes the maze to have one more row and one more column, with no walls in them.
fn past_the_edge(case: &Case) -> Option<Path> {
    let mut cells = Grid::new(case.height() + 1, case.width() + 1, b'.');
    case.cells.points().for_each(|cell| cells[cell] = case.cells[cell]);
    shortest(&Case { cells, ..case.clone() })
}
