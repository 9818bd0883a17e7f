//! Text to a maze: the stages in their order, and the checks that need several of them.

use super::alphabet::{Alphabet, DELIMITERS, Likeness};
use super::cells::{Cells, Origin, is_regular};
use super::error::{ReadError, Result};
use super::shape::{Shape, Spelling};
use super::sheet::{Sheet, lines};
use super::{labels, rows, source, thin};
use super::{layout::Layout, options::Options, reading::Reading, symbol::Role};
use crate::{Point, say};

pub fn read(sheet: &Sheet, options: &Options) -> Result<Reading> {
    let alphabet = Alphabet::new(sheet, options);
    if let Some(layout) = Layout::of_moving_ai(sheet)? {
        return read_map(&Shape::packed(&layout, &alphabet)?);
    }
    let alphabet = alphabet.learn(&mut lines(&sheet.bytes));
    if source::is_likely(&alphabet) {
        let code = source::without_comments(sheet);
        let plain = Alphabet::new(&code, options);
        if let Some(layout) = source::layout(&plain, &alphabet)? {
            return read_rows(&Shape::of(&layout, &plain.learn(&mut layout.rows()))?);
        }
    }
    let mut layout = Layout::of_lines(&alphabet)?;
    // A size, which is checked, leaves no doubt about what belongs to the grid.
    if layout.size.is_some() {
        return read_rows(&Shape::of(&layout, &alphabet)?);
    }
    labels::remove(&mut layout, &alphabet)?;
    let shape = Shape::of(&layout, &alphabet)?;
    let reading = read_rows(&shape).map_err(|it| interruption(&it, &shape).unwrap_or(it))?;
    check_blank_lines(&reading, &shape)?;
    check_empty_column(&reading, &shape).map(|()| reading)
}

/// Here `S` and `G` are swamp and grass.
fn read_map(shape: &Shape) -> Result<Reading> {
    let (mut cells, sheet) = (rows::cells(shape)?, shape.alphabet.sheet);
    shape.layout.size.map_or(Ok(()), |size| size.check(cells.height(), cells.width, sheet))?;
    cells.origin = Origin::MovingAi;
    for name in &mut cells.names {
        let roles = [("@OTW", Role::Wall), (".GS", Role::Floor)];
        name.usual = roles.iter().find(|it| it.0.contains(&name.text)).map(|it| it.1);
    }
    Reading::new(cells, shape.alphabet.options)
}

fn read_rows(shape: &Shape) -> Result<Reading> {
    let (cells, Alphabet { sheet, options, .. }) = (rows::cells(shape)?, shape.alphabet);
    let is_sparse = matches!(shape.spelling, Spelling::Sparse(_));
    if is_sparse && shape.layout.size.is_none() && has_empty_edge(&cells) {
        return Err(say!("reader.empty-edge").into());
    }
    let check = |it: &Cells| shape.layout.size.map(|size| size.check(it.height(), it.width, sheet));
    let as_written = check(&cells);
    // Strokes that are named as wall characters are cells. As one symbol among others they are not.
    let may_be_thin =
        options.wall.as_ref().is_none_or(|it| it.contains(',')) && options.weights.is_none();
    let mut cells = may_be_thin.then(|| thin::fold(&cells)).flatten().unwrap_or(cells);
    as_written.filter(Result::is_ok).or(check(&cells)).transpose()?;
    cells.ends = shape.layout.ends;
    Reading::new(cells, options)
}

fn has_empty_edge(cells: &Cells) -> bool {
    let is_empty = |ids: &[u8], stride| ids.iter().step_by(stride).all(|&id| id == b' ');
    let (ids, width) = (&cells.ids, cells.width);
    [&ids[..width], &ids[ids.len() - width..]].iter().any(|row| is_empty(row, 1))
        || [0, width - 1].iter().any(|&col| is_empty(&ids[col..], width))
}

/// Each row that stands further below the last than others do, and its number.
fn after_blank_lines<'a>(shape: &Shape<'a>) -> impl Iterator<Item = (usize, &'a [u8])> {
    let spacing = shape.distances().take(8).map(|it| it.0).min().unwrap_or(1);
    (1..).zip(shape.distances()).filter(move |(_, it)| it.0 > spacing).map(|(at, it)| (at, it.1))
}

/// Words or a blank line among the rows, which explain an `error` there or further down.
fn interruption(error: &ReadError, shape: &Shape) -> Option<ReadError> {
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

/// A blank line may part two grids, unless side walls or the ends span it. Where blanks are floor
/// it may also be a row that an editor trimmed, unless the rest has no place for one.
fn check_blank_lines(reading: &Reading, shape: &Shape) -> Result<()> {
    let (maze, sheet) = (&reading.maze, shape.alphabet.sheet);
    let (height, width) = (maze.height(), maze.width());
    let is_wall = |row| is_solid(reading, width, &|col| Point::new(row, col));
    let is_one_corridor = height == 3 && (1..width - 1).all(|col| maze.is_open(Point::new(1, col)));
    let may_be_trimmed = matches!(shape.spelling, Spelling::Spacious { .. } | Spelling::Sparse(_));
    let mut blanks = after_blank_lines(shape).peekable();
    if blanks.peek().is_none() || is_one_corridor {
        return Ok(());
    }
    let (is_walled, has_ends) = (has_side_walls(reading), has_ends(reading, shape));
    let is_whole = is_regular(height, width, &|cell| !maze.is_open(cell));
    for (row, line) in blanks {
        // Two halves may be two floors of one building.
        let are_apart = (maze.start().row < row) != (maze.goal().row < row) && 2 * row != height;
        let is_spanned = is_walled || has_ends && are_apart;
        if (2..height - 1).contains(&row) && (!is_spanned || is_wall(row - 1) && is_wall(row)) {
            return Err(sheet.error(line, say!("reader.two-grids")));
        } else if may_be_trimmed && !is_whole {
            return Err(sheet.error(line, say!("reader.trimmed-row")));
        }
    }
    Ok(())
}

/// A spreadsheet's empty column, at the edge or between tabs, may have held the true corner.
fn check_empty_column(reading: &Reading, shape: &Shape) -> Result<()> {
    let has_empty = |row: &[u8]| {
        let delimiter = shape.alphabet.trim(row).iter().find(|it| DELIMITERS.contains(it));
        let delimiter = delimiter.filter(|_| !row.contains(&b' '));
        delimiter.is_some_and(|it| row.split(|byte| byte == it).any(<[u8]>::is_empty))
    };
    let is_empty = shape.spelling == Spelling::Separated && shape.rows().all(has_empty);
    if !is_empty || has_ends(reading, shape) || has_side_walls(reading) {
        return Ok(());
    }
    let (start, goal) = (Some(reading.maze.start()), Some(reading.maze.goal()));
    let ends = Options { start, goal, ..shape.alphabet.options.clone() };
    Err(ReadError::from(say!("reader.empty-column")).offer([(say!("choice.margin"), ends)]))
}

/// Whether both ends are marked or given.
fn has_ends(reading: &Reading, shape: &Shape) -> bool {
    let is_marked = |end| reading.legend.iter().any(|symbol| symbol.role == Some(end));
    let is_known = |end| is_marked(end) || shape.alphabet.options.gives(end);
    is_known(Role::Start) && is_known(Role::Goal)
}

fn has_side_walls(reading: &Reading) -> bool {
    let (height, width) = (reading.maze.height(), reading.maze.width());
    [0, width - 1].iter().all(|&col| is_solid(reading, height, &|row| Point::new(row, col)))
}

/// Whether nearly every `cell` along a line of this `length` is a wall.
fn is_solid(reading: &Reading, length: usize, cell: &dyn Fn(usize) -> Point) -> bool {
    5 * (0..length).filter(|&at| reading.maze.is_open(cell(at))).count() <= length
}
