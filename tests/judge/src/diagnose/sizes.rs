//! A failure that only a large case shows, tried again at smaller sizes.

use std::iter;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use harness::Case;

use super::shrink::without;
use super::trial::Trial;
use crate::catalogue::cases::renumbered;
use crate::catalogue::checks::FaultKind;
use crate::catalogue::lines::Format;
use crate::catalogue::question::Question;
use crate::run::program::Program;

/// No fault on a case of this many cells is owed to its size.
pub const TINY_CELLS: usize = 30;
/// A run of this length can be timed by the coarsest clock. The shorter one will do if the next
/// size is already too slow, as when one more column makes a search of every path 20 times as long.
const WELL_TIMED: Duration = Duration::from_millis(150);
const ROUGHLY_TIMED: Duration = Duration::from_millis(10);
/// Time that grows as a lower power of the size than this is in proportion to it, noise aside.
const STEEP: f64 = 1.35;
/// How many cells may be run in all while closing in on a limit.
const MAX_CELLS: usize = 500_000;

/// The area of a case that went well, and the time that it took.
type Timing = (usize, Duration);

/// How a failure depends on the size of the case.
pub enum Sizes {
    /// It is right as far as it was waited for, and its time grows as this power of the size.
    Slow { power: f64 },
    /// It is right on one case, and wrong on one that is only a little larger.
    Limit { right: Arc<Question>, wrong: Arc<Question> },
}

/// How the `failed` trial depends on its size, if it does, and any smaller trial that fails.
pub fn vary(program: &mut Program, failed: &Trial) -> Result<(Option<Sizes>, Option<Trial>)> {
    let case = failed.case();
    // A limit on looks, or on replays, was worked out for that very case. A search of every path
    // can be slow on a tiny maze, though not on the tiniest.
    let is_fixed = case.max_looks.is_some() || case.replays > 0;
    // The size of a puzzle is not in its rows and columns.
    let is_puzzle = matches!(failed.question.exercise.format(), Some(Format::Jugs | Format::Tiles));
    if is_fixed
        || is_puzzle
        || case.area() <= if failed.ran_out() { TINY_CELLS / 2 } else { TINY_CELLS }
    {
        return Ok((None, None));
    }
    let mut millis = failed.question.millis();
    let mut smallest = None;
    if failed.ran_out() {
        let (times, stopped) = climb(program, &failed.question)?;
        let mut growth = power(&times, stopped.as_ref().unwrap_or(failed));
        if growth.is_none()
            && let Some(corridor) = corridor(&failed.question)
        {
            growth = power(&climb(program, &corridor)?.0, failed);
        }
        if let Some(power) = growth {
            return Ok((Some(Sizes::Slow { power }), None));
        }
        let Some((_, time)) = times.last() else { return Ok((None, stopped)) };
        (millis, smallest) = (40 + 6 * time.as_millis() as usize, stopped);
    }
    close_in(program, failed, smallest, millis)
}

/// A corridor as large as the maze of `question`, if that may fall apart when it is cut down.
fn corridor(Question { exercise, case, .. }: &Question) -> Option<Question> {
    let corridor = (exercise.rules.cases.adapt)(Case::room(1, case.area()));
    let is_brittle = case.height().min(case.width()) > 5 && case.cells.cells().contains(&b'#');
    (is_brittle && exercise.admits(&corridor)).then(|| Question::new(exercise, corridor))
}

/// Runs ever larger parts of `question` until one can be timed or fails. Gives the areas that it
/// got right with their times, and the failure if there was one.
fn climb(program: &mut Program, question: &Question) -> Result<(Vec<Timing>, Option<Trial>)> {
    let smaller = |case: &Case| {
        let side = longer_side(case);
        let length = lengths(case)[side];
        (length > 2).then(|| cut(case, side, (length * 3 / 4).max(length.min(12) - 1)))
    };
    let cases = Vec::from_iter(iter::successors(smaller(&question.case), smaller));
    let mut times = Vec::new();
    for case in cases.into_iter().rev().filter(|case| question.exercise.admits(case)) {
        let has_edges = matches!(question.exercise.format(), Some(Format::Friends | Format::Needs));
        let case = if has_edges { renumbered(&case) } else { case };
        let part = Arc::new(Question::new(question.exercise, case));
        let trial = Trial::within(program, part, question.millis())?;
        if trial.failed() {
            return Ok((times, Some(trial)));
        }
        times.push((trial.case().area(), trial.time));
        if trial.time >= WELL_TIMED {
            break;
        }
    }
    Ok((times, None))
}

/// The power of the area by which the `times` grow, if that is why `stopped` was stopped.
fn power(times: &[Timing], stopped: &Trial) -> Option<f64> {
    let &(area, time) = times.last().filter(|last| last.1 >= ROUGHLY_TIMED && stopped.ran_out())?;
    let &(part, sooner) = times.iter().rfind(|earlier| earlier.0 * 3 <= area)?;
    let ratio = |larger: usize, smaller: usize| larger as f64 / smaller as f64;
    let sooner = sooner.max(Duration::from_micros(100));
    let power = time.div_duration_f64(sooner).log(ratio(area, part));
    let foreseen = time.as_secs_f64() * ratio(stopped.case().area(), area).powf(power);
    // Time that explodes outruns any power.
    let is_cause = power > 3.0 || 3000.0 * foreseen > stopped.question.millis() as f64;
    (power >= STEEP && is_cause).then_some(power)
}

/// Halves the doubt about each side in turn, the shorter first.
fn close_in(
    program: &mut Program,
    failed: &Trial,
    mut smallest: Option<Trial>,
    millis: usize,
) -> Result<(Option<Sizes>, Option<Trial>)> {
    let (exercise, longer) = (failed.question.exercise, longer_side(failed.case()));
    let (mut limit, mut cells) = (None, 0);
    for side in [1 - longer, longer] {
        let whole = smallest.as_ref().unwrap_or(failed).case().clone();
        let (mut low, mut high, mut right) = (0, lengths(&whole)[side], None);
        while low + 1 < high && cells < MAX_CELLS {
            let length = low.midpoint(high);
            let case = cut(&whole, side, length);
            cells += case.area();
            let question = exercise.admits(&case).then(|| Question::new(exercise, case));
            // A cut that joins the ends, or leaves one on a wall, asks something else.
            let is_alike = |it: &Question| it.has_odd_ends() == failed.question.has_odd_ends();
            let Some(question) = question.filter(is_alike) else {
                low = length;
                continue;
            };
            let trial = Trial::within(program, question.into(), millis)?;
            if !trial.failed() {
                (low, right) = (length, Some(trial.question));
            } else if failed.ran_out() || trial.kind() != Some(FaultKind::OutOfTime) {
                (high, smallest) = (length, Some(trial));
            } else {
                return Ok((limit, smallest));
            }
        }
        let wrong = smallest.as_ref().unwrap_or(failed).question.clone();
        limit = right.map(|right| Sizes::Limit { right, wrong }).or(limit);
    }
    Ok((limit, smallest))
}

fn lengths(case: &Case) -> [usize; 2] {
    [case.height(), case.width()]
}

fn longer_side(case: &Case) -> usize {
    usize::from(case.width() > case.height())
}

/// `case` with one side cut down to `length`. Cutting a quarter of the way along, and again at
/// three quarters, spares the edges and the middle, where a large case has its ends.
fn cut(case: &Case, side: usize, length: usize) -> Case {
    let whole = lengths(case)[side];
    let (excess, margin) = (whole - length, length.div_ceil(4));
    let cuts =
        [whole - length / 4 - excess / 2..whole - length / 4, margin..margin + excess.div_ceil(2)];
    cuts.into_iter().fold(case.clone(), |case, cut| match side {
        0 => without(&case, cut, 0..0),
        _ => without(&case, 0..0, cut),
    })
}
