//! Blank lines and empty columns that could mean two things.

use super::alphabet::DELIMITERS;
use super::likeness::Likeness;
use super::shape::{Shape, Spelling};
use super::sheet::lines;
use crate::maze::read::cells::{Cells, is_regular};
use crate::maze::read::{Options, ReadError, Reading, Role, error::Result};
use crate::{Maze, Point, say};

/// Refuses a `reading` that depends on what a blank line or an empty column was taken for.
pub fn check(reading: &Reading, shape: &Shape) -> Result<()> {
    let (maze, options) = (&reading.maze, shape.alphabet.options);
    let is_marked = |end| reading.legend.iter().any(|symbol| symbol.role == Some(end));
    let has_ends = [Role::Start, Role::Goal].iter().all(|&it| is_marked(it) || options.gives(it));
    check_blank_lines(maze, has_ends, shape)?;
    if has_ends || has_side_walls(maze) || !has_empty_column(shape) {
        return Ok(());
    }
    // The empty column may have held the true corner.
    let ends = Options { start: Some(maze.start()), goal: Some(maze.goal()), ..options.clone() };
    Err(ReadError::from(say!("reader.empty-column")).offer([(say!("choice.margin"), ends)]))
}

/// Where an empty cell is floor, only a size tells an empty edge from a margin.
pub fn check_edges(Cells { ids, width, .. }: &Cells, shape: &Shape) -> Result<()> {
    let is_empty = |ids: &[u8], stride| ids.iter().step_by(stride).all(|&id| id == b' ');
    let is_in_doubt = matches!(shape.spelling, Spelling::Sparse(_))
        && shape.layout.size.is_none()
        && ([0, ids.len() - width].iter().any(|&at| is_empty(&ids[at..at + width], 1))
            || [0, width - 1].iter().any(|&col| is_empty(&ids[col..], *width)));
    if is_in_doubt { Err(say!("reader.empty-edge").into()) } else { Ok(()) }
}

/// Words or a blank line among the rows, which explain an `error` there or further down.
pub fn interruption(error: &ReadError, shape: &Shape) -> Option<ReadError> {
    let (alphabet, sheet) = (shape.alphabet, shape.alphabet.sheet);
    let end = sheet.end(lines(&sheet.bytes).nth(error.place?.line - 1)?);
    let line = shape.rows().find(|row| sheet.end(row) == end)?;
    let Likeness { has_word, cells, shown } = alphabet.likeness(line);
    if has_word && 2 * cells <= shown && alphabet.fields(line).count() != shape.width {
        return Some(sheet.error(line, say!("reader.interrupted")));
    }
    let (_, seam) = after_blank_lines(shape).find(|(row, _)| *row > 1)?;
    (sheet.offset(seam) < end).then(|| sheet.error(seam, say!("reader.two-grids")))
}

/// Each row that stands further below the last than others do, and its number.
fn after_blank_lines<'a>(shape: &Shape<'a>) -> impl Iterator<Item = (usize, &'a [u8])> {
    let first = Vec::from_iter(shape.distances().take(8).map(|it| it.0));
    let spacing = first.iter().copied().min().filter(|_| first.len() > 1).unwrap_or(1);
    (1..).zip(shape.distances()).filter(move |(_, it)| it.0 > spacing).map(|(at, it)| (at, it.1))
}

/// A blank line may part two grids, unless side walls or the ends span it. Where blanks are floor
/// it may also be a row that an editor trimmed, unless the rest has no place for one.
fn check_blank_lines(maze: &Maze, has_ends: bool, shape: &Shape) -> Result<()> {
    let (height, width) = (maze.height(), maze.width());
    let is_one_corridor = height == 3 && (1..width - 1).all(|col| maze.is_open(Point::new(1, col)));
    let mut blanks = after_blank_lines(shape).peekable();
    if blanks.peek().is_none() || is_one_corridor {
        return Ok(());
    }
    let is_wall = |row| is_solid(maze, width, &|col| Point::new(row, col));
    let is_walled = has_side_walls(maze);
    let may_be_trimmed = !matches!(shape.spelling, Spelling::Packed | Spelling::Separated)
        && !is_regular(height, width, &|cell| !maze.is_open(cell));
    for (row, line) in blanks {
        // Two halves may be two floors of one building.
        let are_apart = (maze.start().row < row) != (maze.goal().row < row) && 2 * row != height;
        let is_spanned = is_walled || has_ends && are_apart;
        if (2..height - 1).contains(&row) && (!is_spanned || is_wall(row - 1) && is_wall(row)) {
            return Err(shape.alphabet.sheet.error(line, say!("reader.two-grids")));
        } else if may_be_trimmed {
            return Err(shape.alphabet.sheet.error(line, say!("reader.trimmed-row")));
        }
    }
    Ok(())
}

/// Whether every row has an empty cell as a spreadsheet writes one: at the edge, or between tabs.
fn has_empty_column(shape: &Shape) -> bool {
    let has_empty = |row: &[u8]| {
        let delimiter = shape.alphabet.trim(row).iter().find(|it| DELIMITERS.contains(it));
        let delimiter = delimiter.filter(|_| !row.contains(&b' '));
        delimiter.is_some_and(|it| row.split(|byte| byte == it).any(<[u8]>::is_empty))
    };
    shape.spelling == Spelling::Separated && shape.rows().all(has_empty)
}

fn has_side_walls(maze: &Maze) -> bool {
    let is_wall = |&col: &usize| is_solid(maze, maze.height(), &|row| Point::new(row, col));
    [0, maze.width() - 1].iter().all(is_wall)
}

/// Whether nearly every `cell` along a line of this `length` is a wall.
fn is_solid(maze: &Maze, length: usize, cell: &dyn Fn(usize) -> Point) -> bool {
    5 * (0..length).filter(|&at| maze.is_open(cell(at))).count() <= length
}
