//! Checks of a robot's runs, which go by its steps and not by what it says of them.

use harness::{Answer, Ending, Record, robots};
use mazebook::replay::Journey;
use mazebook::words::Text;
use mazebook::{Grid, Point, Step, say};

use super::fault::{Checked, fault, require};
use super::steps::Misstep;
use crate::catalogue::exercise::Accepts;
use crate::catalogue::question::Question;

/// Where the robot of `run` has been.
pub fn journey(question: &Question, run: &Record) -> Journey {
    Journey::of(&question.maze, run.steps.iter().copied())
}

pub fn few_moves(question: &Question, run: &Record) -> Checked {
    let journey = journey(question, run);
    let (here, moves, allowed) = (journey.here(), journey.run().len() - 1, allowance(question));
    if run.answer() == Some(&Answer::Bool(true)) {
        require!(here == question.case.goal, Ends, "robot.not-there", here);
    } else {
        require!(question.distance().is_none(), Missed, "robot.missed");
    }
    require!(moves <= allowed, Limit, "robot.too-many", moves, allowed);
    Ok(())
}

pub fn two_runs(question: &Question, run: &Record) -> Checked {
    let (journey, goal) = (journey(question, run), question.case.goal);
    let [first, second] = &journey.runs[..] else { return Err(fault!(Wrong, "fault.wrong")) };
    let Some(known) = along(question, first)[question.case.start] else {
        return Err(fault!(Missed: "first", "robot.never-there"));
    };
    let (here, moves) = (journey.here(), second.len() - 1);
    require!(here == goal, Ends: "second", "robot.second-ends", here);
    require!(moves <= known, Longer: "second", "robot.second-longer", moves, known);
    Ok(())
}

/// The moment to look at in a run that fails.
pub fn misstep(question: &Question, run: &Record) -> Option<Misstep> {
    let journey = journey(question, run);
    let (index, text) = match (&run.ending, question.exercise.rules.accepts) {
        (Ending::OutOfSteps, _) => circling(run, &journey),
        (Ending::Returned(_), Accepts::TwoRuns) if two_runs(question, run).is_err() => {
            straying(question, run, &journey)?
        }
        (Ending::Returned(answer), Accepts::FewMoves) if few_moves(question, run).is_err() => {
            match nth_move(run, allowance(question)) {
                Some(index) => (index, say!("robot.over", allowed = allowance(question))),
                None if *answer == Answer::Bool(true) => return None,
                None => (run.steps.len(), giving_up(question, &journey)?),
            }
        }
        _ => return None,
    };
    Some(Misstep { index, expected_index: index, text })
}

/// Two moves for each open cell.
fn allowance(question: &Question) -> usize {
    2 * question.maze.open().cells().iter().filter(|&&is_open| is_open).count()
}

/// The fewest moves to the goal through the cells of `walk`.
fn along(question: &Question, walk: &[Point]) -> Grid<Option<usize>> {
    let mut walked = question.maze.grid_of(false);
    walk.iter().for_each(|&cell| walked[cell] = true);
    robots::distances(&walked, &[question.case.goal])
}

/// The place among the steps of the move that has `earlier` moves before it.
fn nth_move(run: &Record, earlier: usize) -> Option<usize> {
    (0..run.steps.len()).filter(|&at| matches!(run.steps[at], Step::Advance { .. })).nth(earlier)
}

/// The end of the first lap of a robot that had to be stopped, or else its last step.
fn circling(run: &Record, journey: &Journey) -> (usize, Text) {
    let (walk, last) = (journey.run(), journey.run().len() - 1);
    let repeats =
        |lap: usize| (lap..=last).rev().take_while(|&at| walk[at] == walk[at - lap]).count();
    let lap = (1..last / 4).find(|&lap| repeats(lap) > last / 2);
    let ending = lap.and_then(|lap| {
        let index = nth_move(run, journey.moves().sum::<usize>() - repeats(lap))?;
        Some((index, say!("robot.circles", lap)))
    });
    ending.unwrap_or_else(|| (run.steps.len() - 1, say!("robot.wanders")))
}

/// Points out a cell on a way to the goal, which the robot has seen and not entered.
fn giving_up(question: &Question, journey: &Journey) -> Option<Text> {
    let to_goal = robots::distances(question.maze.open(), &[question.case.goal]);
    let untried = to_goal.points().filter(|&cell| journey.seen[cell] && !journey.walked[cell]);
    let (_, cell) = untried.filter_map(|cell| Some((to_goal[cell]?, cell))).min()?;
    Some(say!("robot.untried", cell))
}

/// The first move of the second run that is on none of the best routes which the first has walked.
fn straying(question: &Question, run: &Record, journey: &Journey) -> Option<(usize, Text)> {
    let [first, second] = &journey.runs[..] else { return None };
    let to_goal = along(question, first);
    let strays = |pair: &[Point]| to_goal[pair[1]].map(|moves| moves + 1) != to_goal[pair[0]];
    let known = to_goal[question.case.start]?;
    let at = second.windows(2).position(strays).filter(|_| second.len() - 1 > known)?;
    let text = say!("robot.strays", from = second[at], cell = second[at + 1], moves = known - at);
    Some((nth_move(run, first.len() - 1 + at)?, text))
}
