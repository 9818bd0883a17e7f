//! Text to a maze: the stages in their order, and the checks that need several of them.

use super::cells::{Cells, Origin};
use super::error::{ReadError, Result};
use super::shape::{GridShape, Spelling};
use super::sheet::{Sheet, lines};
use super::{alphabet::Alphabet, layout::Layout, options::Options, reading::Reading, symbol::Role};
use super::{rows, source, thin};
use crate::{Point, say};

pub fn read(sheet: &Sheet, options: &Options) -> Result<Reading> {
    let alphabet = Alphabet::new(sheet, options);
    if let Some(layout) = Layout::of_moving_ai(sheet)? {
        return read_map(&GridShape::packed(&layout, &alphabet)?);
    }
    let alphabet = alphabet.learn(lines(&sheet.bytes));
    if source::is_likely(&alphabet) {
        let code = source::without_comments(sheet);
        let plain = Alphabet::new(&code, options);
        if let Some(layout) = source::layout(&plain, &alphabet)? {
            return read_rows(&GridShape::of(&layout, &plain.learn(layout.rows()))?);
        }
    }
    let layout = Layout::of_lines(&alphabet)?;
    let shape = GridShape::of(&layout, &alphabet)?;
    let reading =
        read_rows(&shape).map_err(|error| interruption(&error, &shape).unwrap_or(error))?;
    // A size that is right leaves no doubt about what belongs to the grid.
    let doubt = layout.size.is_none().then(|| doubt(&reading, &shape)).flatten();
    doubt.map_or(Ok(reading), Err)
}

/// Here `S` and `G` are swamp and grass.
fn read_map(shape: &GridShape) -> Result<Reading> {
    let (mut cells, sheet) = (rows::cells(shape)?, shape.alphabet.sheet);
    shape.layout.size.map_or(Ok(()), |size| size.check(cells.height(), cells.width, sheet))?;
    cells.origin = Origin::MovingAi;
    for name in &mut cells.names {
        let roles = [("@OTW", Role::Wall), (".GS", Role::Floor)];
        name.usual = roles.iter().find(|it| it.0.contains(&name.text)).map(|it| it.1);
    }
    Reading::new(cells, shape.alphabet.options)
}

fn read_rows(shape: &GridShape) -> Result<Reading> {
    let (cells, Alphabet { sheet, options, .. }) = (rows::cells(shape)?, shape.alphabet);
    if shape.spelling == Spelling::Sparse && has_empty_edge(&cells) {
        return Err(say!("reader.empty-edge").into());
    }
    let check = |it: &Cells| shape.layout.size.map(|size| size.check(it.height(), it.width, sheet));
    let as_written = check(&cells);
    // Strokes that are named as wall characters are cells. As one symbol among others they are not.
    let may_be_thin =
        options.wall.as_ref().is_none_or(|it| it.contains(',')) && options.weights.is_none();
    let mut cells = may_be_thin.then(|| thin::fold(&cells)).flatten().unwrap_or(cells);
    as_written.filter(Result::is_ok).or(check(&cells)).transpose()?;
    cells.ends.clone_from(&shape.layout.ends);
    Reading::new(cells, options)
}

fn has_empty_edge(cells: &Cells) -> bool {
    let is_empty = |ids: &[u8], stride| ids.iter().step_by(stride).all(|&id| id == b' ');
    let (ids, width) = (&cells.ids, cells.width);
    [&ids[..width], &ids[ids.len() - width..]].iter().any(|row| is_empty(row, 1))
        || [0, width - 1].iter().any(|&col| is_empty(&ids[col..], width))
}

/// Words or a blank line among the rows, which explain an `error` there or further down.
fn interruption(error: &ReadError, shape: &GridShape) -> Option<ReadError> {
    let (alphabet, sheet) = (shape.alphabet, shape.alphabet.sheet);
    let number = error.place?.line;
    let line =
        shape.layout.rows().nth(number.checked_sub(sheet.place(shape.layout.lines).line)?)?;
    let likeness = alphabet.likeness(line);
    if likeness.has_word
        && !likeness.is_mostly_cells
        && alphabet.fields(line).count() != shape.width
    {
        return Some(sheet.error(line, say!("reader.interrupted")));
    }
    let (_, seam) = shape.seam().filter(|seam| sheet.offset(seam.1) <= sheet.offset(line))?;
    shape.layout.size.is_none().then(|| sheet.error(seam, say!("reader.two-grids")))
}

/// A blank line may part two grids, and an empty column may have held the true corner.
/// Side walls or marked ends show that neither is so, unless the line lies between two walls.
fn doubt(reading: &Reading, shape: &GridShape) -> Option<ReadError> {
    let (maze, Alphabet { sheet, options, .. }) = (&reading.maze, shape.alphabet);
    let (height, width) = (maze.height(), maze.width());
    let is_solid = |length: usize, cell: &dyn Fn(usize) -> Point| {
        5 * (0..length).filter(|&at| maze.is_open(cell(at))).count() <= length
    };
    let is_wall = |row| is_solid(width, &|col| Point::new(row, col));
    let has_side_walls =
        || [0, width - 1].iter().all(|&col| is_solid(height, &|row| Point::new(row, col)));
    let is_marked = |end| reading.legend.iter().any(|symbol| symbol.role == Some(end));
    let ends = [Role::Start, Role::Goal];
    if let Some((row, line)) = shape.seam() {
        let are_apart = (maze.start().row < row) != (maze.goal().row < row);
        let is_spanned =
            ends.into_iter().all(is_marked) && are_apart && 2 * row != height || has_side_walls();
        if !is_spanned || is_wall(row - 1) && is_wall(row) {
            return Some(sheet.error(line, say!("reader.two-grids")));
        }
    }
    if let Some(row) = shape.after_trimmed() {
        return Some(sheet.error(row, say!("reader.trimmed-row")));
    }
    let has_ends = ends.into_iter().all(|end| is_marked(end) || options.gives(end));
    (!has_ends && shape.has_empty_column() && !has_side_walls()).then(|| {
        let ends =
            Options { start: Some(maze.start()), goal: Some(maze.goal()), ..(*options).clone() };
        ReadError::from(say!("reader.empty-column")).offer([(say!("choice.margin"), ends)])
    })
}
