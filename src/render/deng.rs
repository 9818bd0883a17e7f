//! The printout of Deng's C++ program, byte for byte.
//!
//! It writes (x, y) with x the column, and lines up only on a terminal that draws `█` and `○`
//! two columns wide.

use std::io::{self, Write};

use crate::chapters::labyrinth::Cell;
use crate::replay::{Frame, Look, Mark};
use crate::{Direction, Maze, Point};

/// Prints whether there is a path, the picture at the end of the search, and the counters.
///
/// A cell that was reached but is not on the path counts as backtracked, which lets a search
/// that never retreats be printed too.
pub fn print_run(
    maze: &Maze,
    frame: &Frame,
    path: Option<&[Point]>,
    mut out: impl Write,
) -> io::Result<()> {
    let size = match (maze.width(), maze.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width} x {height}"),
    };
    writeln!(out, "Using a laby of size {size} ...\n{}", path.is_some())?;
    display_laby(frame, maze.goal(), &mut out)?;

    let (start, goal) = (maze.start(), maze.goal());
    let nback = frame.cells.cells().iter().filter(|look| is_off_route(look.mark)).count();
    writeln!(out, "start: ({},{})  end: ({},{})", start.col, start.row, goal.col, goal.row)?;
    writeln!(out, "check times: {} back times: {nback}", frame.counters.checks)?;
    writeln!(out, "length of path is {}", path.map_or(0, <[Point]>::len))
}

/// Prints the maze with the path as a line, `○` for a backtracked cell and `﹩` for the goal.
pub fn display_laby(frame: &Frame, goal: Point, mut out: impl Write) -> io::Result<()> {
    let mut line = b"  ".to_vec();
    line.extend((0..frame.cells.width()).flat_map(label));
    for (row, looks) in frame.cells.rows().enumerate() {
        line.push(b'\n');
        out.write_all(&line)?;
        line.clear();
        line.extend(label(row));
        for (col, &look) in looks.iter().enumerate() {
            let glyph = if Point::new(row, col) == goal { "﹩" } else { glyph(look) };
            line.extend_from_slice(glyph.as_bytes());
        }
    }
    line.push(b'\n');
    out.write_all(&line)
}

/// Prints `incoming -> (x, y) -> outgoing`, with each direction as its number in [`Eswn`].
///
/// [`Eswn`]: crate::chapters::labyrinth::Eswn
pub fn print_laby_cell(point: Point, cell: Cell, mut out: impl Write) -> io::Result<()> {
    let (incoming, outgoing) = (cell.incoming as u8, cell.outgoing as u8);
    writeln!(out, "{incoming} -> ({}, {}) -> {outgoing}", point.col, point.row)
}

/// The original counts on through ASCII after `9` and `Z`, as far as its 40 rows take it.
/// After that the labels start again.
fn label(index: usize) -> [u8; 2] {
    let labels = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^";
    [b' ', labels[index % labels.len()]]
}

fn is_off_route(mark: Mark) -> bool {
    matches!(mark, Mark::Backtracked | Mark::Waiting | Mark::Examined)
}

fn glyph(look: Look) -> &'static str {
    use Direction::{Down, Left, Right, Up};
    let joins = |a, b| {
        [(a, b), (b, a)].iter().any(|&(a, b)| (look.incoming, look.outgoing) == (Some(a), Some(b)))
    };
    match look.mark {
        Mark::Wall => "█",
        Mark::Unseen => "  ",
        mark if is_off_route(mark) => "○",
        _ if joins(Left, Right) => "─ ",
        _ if joins(Up, Down) => "│ ",
        _ if joins(Right, Down) => "┌ ",
        _ if joins(Left, Down) => "┐ ",
        _ if joins(Right, Up) => "└ ",
        _ if joins(Left, Up) => "┘ ",
        _ => "┼ ",
    }
}
