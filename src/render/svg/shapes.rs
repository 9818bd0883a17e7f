//! The marks that a picture is made of. Each function draws all its marks as few `<path>`s.

use std::fmt::{self, Write};

use crate::replay::{Look, Mark};
use crate::{Direction, Grid, Maze, Point};

/// The side of a cell, in a picture's units.
pub const CELL: usize = 20;

/// A disc, centred on the origin.
pub const START: &str = r#"<circle class="solid ink-start" r="7"/>"#;
/// A diamond, centred on the origin.
pub const GOAL: &str = r#"<path class="solid ink-goal" d="M0-9 9 0 0 9-9 0z"/>"#;
/// The size that ink.css gives the letter on either.
pub const LETTER: f64 = 8.5;

/// Something drawn in one cell.
#[derive(Clone, Copy)]
pub enum Shape {
    Scanned,
    Waiting,
    Examined,
    SmallExamined,
    /// The tint of a cell that was marked from the goal, and a small copy of the goal's badge.
    GoalsPool,
    GoalsMark,
    Backtracked,
    Focus,
    /// The same where a dark line would be lost.
    FocusOnWall,
    /// The ground for a number that lies on the path.
    Bead,
    /// The same, for a number that needs the whole cell.
    Plaque,
    Queen,
    Attacked,
    Robot,
}

impl Shape {
    /// Its classes, and its outline from the top left of its cell.
    fn style(self) -> (&'static str, &'static str) {
        const TILE: &str = "m4 2h12q2 0 2 2v12q0 2-2 2h-12q-2 0-2-2v-12q0-2 2-2z";
        const CROWN: &str = "m5 13-1.5-7 3.8 3.2 2.7-5.2 2.7 5.2 3.8-3.2-1.5 7z\
                             m0 1h10v2h-10z";
        match self {
            Self::Scanned => ("solid ink-examined", "m10 6a4 4 0 0 0 0 8 4 4 0 0 0 0-8z"),
            Self::Waiting => ("dashed ink-waiting", TILE),
            Self::Examined => ("solid ink-examined", TILE),
            Self::SmallExamined => ("solid crisp ink-examined", "m2 2h16v16h-16z"),
            Self::GoalsPool => ("solid ink-goal band-2", TILE),
            Self::GoalsMark => ("solid ink-goal", "m14.5 3 2.5 2.5-2.5 2.5-2.5-2.5z"),
            Self::Backtracked => ("line ink-faint", "m7 7 6 6m0-6-6 6"),
            Self::Focus => ("line ink-focus", "m.5 .5h19v19h-19z"),
            Self::FocusOnWall => ("line ink-floor", "m2 2h16v16h-16z"),
            Self::Bead => ("solid ink-route", "m10 3.5a6.5 6.5 0 0 0 0 13 6.5 6.5 0 0 0 0-13z"),
            Self::Plaque => {
                ("solid ink-route", "m4 3.5h12q3 0 3 3v7q0 3-3 3h-12q-3 0-3-3v-7q0-3 3-3z")
            }
            Self::Robot => ("solid ink-route", "m10 1.5a8.5 8.5 0 0 0 0 17 8.5 8.5 0 0 0 0-17z"),
            Self::Queen => ("solid ink-route", CROWN),
            Self::Attacked => ("solid ink-faint", "m10 8.5a1.5 1.5 0 0 0 0 3 1.5 1.5 0 0 0 0-3z"),
        }
    }

    pub fn draw(self, out: &mut impl Write, cells: impl IntoIterator<Item = Point>) -> fmt::Result {
        let (class, outline) = self.style();
        path(out, class, "", cells, |out, cell| {
            write!(out, "M{} {}{outline}", cell.col * CELL, cell.row * CELL)
        })
    }
}

/// Draws each of `parts`. A browser is slow over one huge path, so a long list makes several.
fn path<W: Write, T>(
    out: &mut W,
    class: &str,
    attributes: &str,
    parts: impl IntoIterator<Item = T>,
    mut draw: impl FnMut(&mut W, T) -> fmt::Result,
) -> fmt::Result {
    let mut parts = parts.into_iter().peekable();
    while parts.peek().is_some() {
        write!(out, r#"<path class="{class}"{attributes} d=""#)?;
        parts.by_ref().take(250).try_for_each(|part| draw(out, part))?;
        out.write_str("\"/>")?;
    }
    Ok(())
}

/// Fills the cells that pass `test`, as a line one cell thick along each strip of them.
pub fn area(
    out: &mut impl Write,
    ink: &str,
    maze: &Maze,
    test: impl Fn(Point) -> bool,
) -> fmt::Result {
    let passes = |row, col| col < maze.width() && test(Point::new(row, col));
    let begins = |it: &Point| passes(it.row, it.col) && !passes(it.row, it.col.wrapping_sub(1));
    let place = format!(r#" transform="matrix({CELL} 0 0 {CELL} 0 {})""#, CELL / 2);
    path(out, &format!("area ink-{ink}"), &place, maze.open().points().filter(begins), |out, it| {
        let length = (it.col..).take_while(|&col| passes(it.row, col)).count();
        write!(out, "M{} {}h{length}", it.col, it.row)
    })
}

/// A line round the maze, and between its cells at `every` so many.
pub fn rules(out: &mut impl Write, maze: &Maze, every: usize, ink: &str) -> fmt::Result {
    let (height, width) = (maze.height() * CELL, maze.width() * CELL);
    let across = (0..=height).step_by(every * CELL).map(|y| format!("M0 {y}h{width}"));
    let down = (0..=width).step_by(every * CELL).map(|x| format!("M{x} 0v{height}"));
    let class = format!("hairline ink-{ink}");
    path(out, &class, "", across.chain(down), |out, line| out.write_str(&line))
}

/// A line round the tile whose top left is `corner`, as far as it lies in the maze.
pub fn tile(out: &mut impl Write, maze: &Maze, corner: Point) -> fmt::Result {
    let span =
        |first: usize, all: usize| (first.min(all) * CELL, all.saturating_sub(first).min(8) * CELL);
    let ((y, height), (x, width)) =
        (span(corner.row, maze.height()), span(corner.col, maze.width()));
    write!(out, r#"<path class="line ink-waiting" d="M{x} {y}h{width}v{height}h-{width}z"/>"#)
}

fn centre(cell: Point) -> (isize, isize) {
    ((cell.col * CELL + CELL / 2) as isize, (cell.row * CELL + CELL / 2) as isize)
}

/// An arrowhead on a side of each cell, pointing at its predecessor.
pub fn arrows(
    out: &mut impl Write,
    cells: impl IntoIterator<Item = (Point, Direction)>,
) -> fmt::Result {
    path(out, "solid ink-arrow", "", cells, |out, (cell, side)| {
        let ((x, y), (down, right)) = (centre(cell), side.offset());
        let (x, y) = (x + 11 * right, y + 11 * down);
        // From the tip, back to one corner and across to the other.
        let (back, half) = if down != 0 && right != 0 { (2, 1) } else { (3, 2) };
        let corner = (-back * right - half * down, -back * down + half * right);
        write!(out, "M{x} {y}l{} {} {} {}z", corner.0, corner.1, 2 * half * down, -2 * half * right)
    })
}

/// The path, as a line of this `width`, with one stroke for each straight stretch.
pub fn route(out: &mut impl Write, cells: &Grid<Look>, width: usize) -> fmt::Result {
    let incoming = |cell| cells.get(cell).filter(|look| look.mark == Mark::Route)?.incoming;
    let stretches = cells.points().filter_map(|last| {
        let side = incoming(last)?;
        let after = last.step(last.step(side).direction_to(last)?);
        (incoming(after) != Some(side)).then_some((last, side))
    });
    let width = format!(r#" stroke-width="{width}""#);
    path(out, "stroke ink-route", &width, stretches, |out, (last, side)| {
        let mut first = last;
        while incoming(first) == Some(side) {
            first = first.step(side);
        }
        let ((x, y), (to_x, to_y)) = (centre(first), centre(last));
        write!(out, "M{x} {y} {to_x} {to_y}")
    })
}
