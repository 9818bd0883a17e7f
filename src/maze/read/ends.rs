//! Finding the start and the goal.

use std::fmt;

use super::error::{counted, rows_and_columns};
use super::{Options, Original, Place, ReadError};
use crate::{Grid, Point};

/// The reason for an end that nothing marks and no corner gives.
pub const GAP: &str = "a gap in the outer wall";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Start,
    Goal,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Start { "start" } else { "goal" })
    }
}

/// What a file says about its ends.
#[derive(Default)]
pub struct Clues {
    pub written: Vec<Written>,
    pub markers: Vec<Marker>,
    /// Whether `1` was taken for a wall, which could be why the corners will not do.
    pub may_be_inverted: bool,
}

/// An end given as two numbers, outside the grid.
pub struct Written {
    pub role: Role,
    pub numbers: [usize; 2],
    /// Only in Deng's files is it known which number is which.
    pub is_dengs: bool,
    pub place: Place,
}

/// A letter in the grid, or Pacman's dot.
pub struct Marker {
    pub letter: char,
    pub point: Point,
    pub place: Place,
}

/// A start or a goal, and how it was found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct End {
    pub role: Role,
    pub point: Point,
    pub reason: String,
    /// Where the file gives it.
    pub place: Option<Place>,
}

impl End {
    fn new(role: Role, point: Point, reason: &str) -> Self {
        Self { role, point, reason: reason.into(), place: None }
    }

    /// An error that says where this end is, and then `trouble`.
    pub fn error(&self, trouble: &str) -> ReadError {
        let Self { role, point, reason, place } = self;
        let message = format!(
            "the {role} {point}, {reason}, {trouble}; give another with --{role} ROW,COLUMN, counted from 0"
        );
        ReadError { place: *place, message }
    }
}

/// The start and the goal.
pub fn find(open: &Grid<bool>, clues: &Clues, options: &Options) -> Result<[End; 2], ReadError> {
    let start = given(Role::Start, options.start, clues)?;
    let goal = given(Role::Goal, options.goal, clues)?;
    if let Some(end) = [&start, &goal].into_iter().flatten().find(|end| !open.contains(end.point)) {
        let size = rows_and_columns(open.height(), open.width());
        return Err(end.error(&format!("is outside a maze of {size}")));
    }
    if options.start.is_none() && options.goal.is_none() {
        check_pairing(&clues.markers)?;
    }
    let known = [start.as_ref().map(|end| end.point), goal.as_ref().map(|end| end.point)];
    let (points, reason) = match known {
        [Some(start), Some(goal)] => ([start, goal], ""),
        _ => implied(open, known, options.original).ok_or_else(|| missing(open, known, clues))?,
    };
    let start = start.unwrap_or_else(|| End::new(Role::Start, points[0], reason));
    Ok([start, goal.unwrap_or_else(|| End::new(Role::Goal, points[1], reason))])
}

/// The end that a flag, a line of the file or a marker gives, in that order of trust.
fn given(role: Role, flag: Option<Point>, clues: &Clues) -> Result<Option<End>, ReadError> {
    if let Some(point) = flag {
        return Ok(Some(End::new(role, point, &format!("from --{role}"))));
    }
    let marked = marked(role, &clues.markers)?;
    let Some(written) = clues.written.iter().find(|it| it.role == role) else { return Ok(marked) };
    let [x, y] = written.numbers;
    let point = Point::new(y, x);
    let end = End { place: Some(written.place), ..End::new(role, point, "written with x first") };
    match marked {
        Some(marked) if !written.is_dengs || marked.point == point => Ok(Some(marked)),
        Some(marked) => Err(end.error(&format!("is not the one {}", marked.reason))),
        None if written.is_dengs => Ok(Some(end)),
        None => Err(written.place.error(format!(
            "this {role} could be (row, column) or (x, y), counted from 0 or from 1; \
             say which with --{role} ROW,COLUMN, counted from 0"
        ))),
    }
}

fn marked(role: Role, markers: &[Marker]) -> Result<Option<End>, ReadError> {
    let letters = match role {
        Role::Start => "SAP",
        // Where Pacman has a dot to eat, `G` is a ghost.
        Role::Goal if markers.iter().any(|marker| marker.letter == '.') => ".",
        Role::Goal => "GEFB",
    };
    let mut found = markers.iter().filter(|it| letters.contains(it.letter.to_ascii_uppercase()));
    let Some(first) = found.next() else { return Ok(None) };
    if let Some(second) = found.next() {
        if second.letter == '.' {
            let message = "`P` makes this a Pacman layout, where `.` is the goal, but there are \
                           several; write the start as `S`, or choose with --goal ROW,COLUMN";
            return Err(second.place.error(message));
        }
        return Err(second.place.error(format!(
            "`{}` is a second {role}, after `{}` at {}; keep one, or choose with --{role} {},{}",
            second.letter, first.letter, first.place, first.point.row, first.point.col
        )));
    }
    let reason = format!("marked `{}`", first.letter);
    Ok(Some(End { role, point: first.point, reason, place: Some(first.place) }))
}

/// `A` goes with `B` alone. Beside another marker, either may well be a key or a typo.
fn check_pairing(markers: &[Marker]) -> Result<(), ReadError> {
    let is_a_or_b = |marker: &Marker| "AaBb".contains(marker.letter);
    match markers {
        [first, second] if is_a_or_b(first) != is_a_or_b(second) => {
            Err(second.place.error(format!(
                "`{}` and `{}` are not a pair of ends; use S and G, or give --start and --goal",
                first.letter, second.letter
            )))
        }
        _ => Ok(()),
    }
}

/// Both ends, where the shape of the maze implies those that are not `known`.
fn implied(
    open: &Grid<bool>,
    known: [Option<Point>; 2],
    original: Option<Original>,
) -> Option<([Point; 2], &'static str)> {
    let (bottom, right) = (open.height() - 1, open.width() - 1);
    let corners = [known[0].unwrap_or_default(), known[1].unwrap_or(Point::new(bottom, right))];
    let is_usable = |end: usize| known[end].is_some() || open[corners[end]];
    if is_usable(0) && is_usable(1) && (corners[0] != corners[1] || open.cells().len() == 1) {
        return Some((corners, "a corner"));
    }
    let is_framed =
        [0, bottom].iter().all(|&row| [0, right].iter().all(|&col| !open[Point::new(row, col)]));
    let gaps: Vec<Point> = gaps(open).filter(|&gap| !known.contains(&Some(gap))).take(3).collect();
    let pair = match (known, &gaps[..]) {
        ([None, None], &[start, goal])
        | ([Some(start), None], &[goal])
        | ([None, Some(goal)], &[start]) => Some(([start, goal], GAP)),
        _ => None,
    };
    match (original, known) {
        (Some(Original::Song), _) => {
            pair.filter(|_| is_framed && bottom > 1 && right > 1).or(Some((corners, "a corner")))
        }
        (Some(Original::Deng), [Some(start), None]) if gaps.is_empty() => {
            Some(([start; 2], "the start"))
        }
        _ => pair,
    }
}

/// The open cells on the rim, in reading order.
fn gaps(open: &Grid<bool>) -> impl Iterator<Item = Point> {
    let (bottom, right) = (open.height() - 1, open.width() - 1);
    let rim = (0..=bottom).flat_map(move |row| {
        let stride = if row == 0 || row == bottom { 1 } else { right.max(1) };
        (0..=right).step_by(stride).map(move |col| Point::new(row, col))
    });
    rim.filter(|&cell| open[cell])
}

fn missing(open: &Grid<bool>, known: [Option<Point>; 2], clues: &Clues) -> ReadError {
    let (what, flags) = match known {
        [None, None] => ("start or goal", "--start ROW,COLUMN and --goal ROW,COLUMN"),
        [None, Some(_)] => ("start", "--start ROW,COLUMN"),
        [Some(_), _] => ("goal", "--goal ROW,COLUMN"),
    };
    let gaps = counted(gaps(open).count(), "open cell");
    let inverted = if clues.may_be_inverted { ", or --wall 0 if 1 means open" } else { "" };
    ReadError::new(format!(
        "no {what} is marked, the corners will not do, and the outer wall has {gaps}; \
         give {flags}{inverted}"
    ))
}
