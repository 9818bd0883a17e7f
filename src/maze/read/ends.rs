//! Finding the start and the goal.

use super::cells::{Cells, rim};
use super::error::{Offer, Place, ReadError, Result};
use super::options::{Options, Original};
use super::symbol::{MOST_LISTED, Role, Symbol, list, quote};
use crate::{Grid, Point, say, words::Text};

/// A start or a goal, and how it was found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct End {
    pub role: Role,
    pub point: Point,
    pub reason: Text,
    /// Where the file gives it.
    pub place: Option<Place>,
}

impl End {
    /// An error whose sentence has this `key`, about this end of a maze of this `size`.
    pub fn error(&self, key: &str, (height, width): (usize, usize)) -> ReadError {
        let Self { role, point, reason, place } = self;
        let message = say!(key, role = role.name(), point, reason = *reason, height, width);
        ReadError::new(*place, message)
    }
}

/// The ends that the options, a line of the file or a symbol gives, in that order of trust.
pub fn given(cells: &Cells, legend: &[Symbol], options: &Options) -> Result<[Option<End>; 2]> {
    let end = |role, point: Option<Point>| match point {
        Some(point) => Ok(Some(End { role, point, reason: say!("end.given"), place: None })),
        None => in_file(role, cells, legend, options),
    };
    let ends = [end(Role::Start, options.start)?, end(Role::Goal, options.goal)?];
    if let Some(end) = ends.iter().flatten().find(|end| cells.at(end.point).is_none()) {
        return Err(end.error("end.outside", (cells.height(), cells.width)));
    }
    // `A` goes with `B` alone. Beside another letter, either may well be a key or a typo.
    let marker = |end| legend.iter().find(|it| it.role == Some(end) && !options.gives(end));
    match marker(Role::Start).zip(marker(Role::Goal)) {
        Some((start, goal)) if start.is_any_of("Aa") != goal.is_any_of("Bb") => {
            let choice = at(&[(Role::Start, start.first), (Role::Goal, goal.first)], options);
            let message = say!("end.no-pair", start = quote(&start.text), goal = quote(&goal.text));
            Err(cells.error(goal.first, message).offer([choice]))
        }
        _ => Ok(ends),
    }
}

fn in_file(role: Role, cells: &Cells, legend: &[Symbol], options: &Options) -> Result<Option<End>> {
    let marked = marked(role, cells, legend, options)?;
    let written = cells.written(role).filter(|_| !options.gives(role));
    let Some(written) = written else { return Ok(marked) };
    let place = Some(written.place);
    let Some([x, y]) = written.numbers else {
        let unread = || ReadError::new(place, say!("end.unread", role = role.name()));
        return marked.ok_or_else(unread).map(Some);
    };
    let end = End { role, point: Point::new(y, x), reason: say!("end.written"), place };
    match marked {
        Some(marked) if !written.is_dengs || marked.point == end.point => Ok(Some(marked)),
        Some(marked) => {
            let choices = [marked.point, end.point].map(|point| at(&[(role, point)], options));
            Err(end.error("end.disagrees", (0, 0)).offer(choices))
        }
        None if written.is_dengs => Ok(Some(end)),
        None if are_corners(cells) => Ok(None),
        None => {
            Err(end.error("end.which-first", (0, 0)).offer(conventions(cells, legend, options)))
        }
    }
}

/// Whether the ends that are written in numbers are the corners, where they would be anyway.
fn are_corners(cells: &Cells) -> bool {
    let [start, goal] = cells.ends.map(|end| end?.numbers);
    let is_far = |from, [a, b]: [usize; 2]| {
        [[a, b], [b, a]].contains(&[cells.height() - 1 + from, cells.width - 1 + from])
    };
    (0..2).any(|from| start == Some([from; 2]) && goal.map_or(from == 0, |it| is_far(from, it)))
}

fn marked(role: Role, cells: &Cells, legend: &[Symbol], options: &Options) -> Result<Option<End>> {
    let symbols = legend.iter().filter(|symbol| symbol.role == Some(role));
    let count: usize = symbols.clone().map(|symbol| symbol.count).sum();
    let marks = symbols
        .flat_map(|it| cells.points_of(it.id).take(it.count).map(|at| (at, quote(&it.text))));
    let mut marks = Vec::from_iter(marks.take(MOST_LISTED));
    if count < 2 {
        let mark = marks.pop().map(|(point, symbol)| (point, say!("end.marked", symbol)));
        return Ok(mark.map(|(point, reason)| End { role, point, reason, place: None }));
    }
    let list = list(marks.iter().map(|(point, symbol)| symbol.clone() + " " + point), count);
    let error = cells.error(marks[1].0, say!("end.several", count, role = role.name(), list));
    Err(error.offer(marks.iter().take(4).map(|mark| at(&[(role, mark.0)], options))))
}

/// The choice that puts the `ends` at their points.
fn at(ends: &[(Role, Point)], options: &Options) -> Offer {
    let point = |role| ends.iter().find(|end| end.0 == role).map(|end| end.1);
    let (start, goal) = (point(Role::Start).or(options.start), point(Role::Goal).or(options.goal));
    let parts =
        ends.iter().map(|(role, point)| say!("choice.role", role = role.name(), symbols = point));
    (Text::join(parts, say!("reader.comma")), Options { start, goal, ..options.clone() })
}

/// Each way of counting under which the written ends are cells of the floor.
fn conventions(cells: &Cells, legend: &[Symbol], options: &Options) -> Vec<Offer> {
    let is_open = |id| legend.iter().any(|it| it.id == id && it.role != Some(Role::Wall));
    let is_unmarked =
        |&end: &Role| !options.gives(end) && legend.iter().all(|it| it.role != Some(end));
    let roles = [Role::Start, Role::Goal].into_iter().filter(is_unmarked);
    let written = roles.filter_map(|role| Some((role, cells.written(role)?.numbers?)));
    let read = |(from, row): (usize, usize)| {
        let end = |(role, numbers): (Role, [usize; 2])| {
            let point =
                Point::new(numbers[row].wrapping_sub(from), numbers[1 - row].wrapping_sub(from));
            is_open(cells.at(point)?).then_some((role, point))
        };
        let (ends, options) = at(&written.clone().map(end).collect::<Option<Vec<_>>>()?, options);
        Some((say!(["choice.row-first", "choice.x-first"][row], from, ends), options))
    };
    [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(read).collect()
}

/// Both ends, with those that are not `given` taken from the shape of the maze.
/// A refusal first offers the `inverted` reading, which swaps wall and floor.
pub fn complete(
    open: &Grid<bool>,
    given: [Option<End>; 2],
    options: &Options,
    inverted: Option<Offer>,
) -> Result<[End; 2]> {
    let known = given.each_ref().map(|end| end.as_ref().map(|end| end.point));
    let Some((points, key)) = implied(open, known, options.original) else {
        let (message, guess) = missing(open, known);
        return Err(ReadError::from(message)
            .offer(inverted)
            .offer(guess.map(|ends| at(&ends, options))));
    };
    let [start, goal] = given;
    let end = |role, point| End { role, point, reason: say!(key), place: None };
    Ok([start.unwrap_or(end(Role::Start, points[0])), goal.unwrap_or(end(Role::Goal, points[1]))])
}

fn implied(
    open: &Grid<bool>,
    known: [Option<Point>; 2],
    original: Option<Original>,
) -> Option<([Point; 2], &'static str)> {
    let (bottom, right) = (open.height() - 1, open.width() - 1);
    let corners = [known[0].unwrap_or_default(), known[1].unwrap_or(Point::new(bottom, right))];
    let is_usable = |end: usize| known[end].is_some() || open[corners[end]];
    let are_apart = corners[0] != corners[1] || open.cells().len() == 1 || !known.contains(&None);
    if is_usable(0) && is_usable(1) && are_apart {
        return Some((corners, "end.corner"));
    }
    let is_framed =
        [0, bottom].iter().all(|&row| [0, right].iter().all(|&col| !open[Point::new(row, col)]));
    let gaps: Vec<Point> = gaps(open, known).take(3).collect();
    let pair = match (known, &gaps[..]) {
        ([None, None], &[start, goal])
        | ([Some(start), None], &[goal])
        | ([None, Some(goal)], &[start]) => Some(([start, goal], "end.gap")),
        _ => None,
    };
    match (original, known) {
        (Some(Original::Song), _) => {
            pair.filter(|_| is_framed && bottom > 1 && right > 1).or(Some((corners, "end.corner")))
        }
        (Some(Original::Deng), [Some(start), None]) if gaps.is_empty() => {
            Some(([start; 2], "end.start"))
        }
        _ => pair,
    }
}

/// The open cells on the rim that are not `known` to be an end, in reading order.
fn gaps(open: &Grid<bool>, known: [Option<Point>; 2]) -> impl Iterator<Item = Point> {
    rim(open.height(), open.width()).filter(move |&cell| open[cell] && !known.contains(&Some(cell)))
}

/// What is missing, and a guess: the first gap and the last, or else the first and last open cells.
fn missing(open: &Grid<bool>, known: [Option<Point>; 2]) -> (Text, Option<Vec<(Role, Point)>>) {
    let cells = (0..open.cells().len()).map(|at| Point::new(at / open.width(), at % open.width()));
    let free = cells.filter(|&cell| open[cell] && !known.contains(&Some(cell)));
    let count = gaps(open, known).count();
    let [first, last] = match count {
        0 | 1 => [free.clone().next(), free.clone().next_back()],
        _ => [gaps(open, known).next(), gaps(open, known).last()],
    };
    let (what, guess) = match known {
        [None, None] => (say!("end.both"), vec![(Role::Start, first), (Role::Goal, last)]),
        [None, _] => (Role::Start.name(), vec![(Role::Start, first)]),
        _ => (Role::Goal.name(), vec![(Role::Goal, last)]),
    };
    let guess = guess.into_iter().map(|(end, point)| Some((end, point?))).collect();
    (say!("end.missing", what, gaps = count), guess)
}
