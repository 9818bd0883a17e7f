//! Text to a maze: the stages in their order, and the checks that need several of them.

use super::alphabet::Alphabet;
use super::cells::Format;
use super::shape::{Shape, Spelling};
use super::sheet::{Sheet, lines};
use super::{error::Result, layout::Layout, options::Options, reading::Reading, symbol::Role};
use super::{rows, source, thin};
use crate::{Grid, Point, say};

pub fn read(sheet: &Sheet, options: &Options) -> Result<Reading> {
    let alphabet = Alphabet::new(sheet, options);
    if let Some(layout) = Layout::of_moving_ai(sheet)? {
        return read_map(&Shape::packed(&layout, &alphabet)?);
    }
    let alphabet = alphabet.learn(lines(&sheet.bytes));
    if source::is_likely(&alphabet) {
        let code = source::without_comments(sheet);
        let plain = Alphabet::new(&code, options);
        if let Some(layout) = source::layout(&plain, &alphabet)? {
            return read_rows(&Shape::of(&layout, &plain.learn(layout.rows()))?);
        }
    }
    let layout = Layout::of_lines(&alphabet)?;
    let shape = Shape::of(&layout, &alphabet)?;
    read_rows(&shape).map_err(|error| {
        // Words among the rows explain whatever else seems to be wrong with their line.
        let line = error.place.and_then(|place| lines(&sheet.bytes).nth(place.line - 1));
        let is_remark = |line: &&[u8]| {
            let signs = alphabet.signs(line);
            signs.has_word && !signs.is_mostly_cells && alphabet.fields(line).count() != shape.width
        };
        line.filter(is_remark).map_or(error, |line| sheet.error(line, say!("reader.interrupted")))
    })
}

/// Here `S` and `G` are swamp and grass.
fn read_map(shape: &Shape) -> Result<Reading> {
    let mut cells = rows::cells(shape)?;
    shape
        .layout
        .size
        .map_or(Ok(()), |it| it.check(cells.height(), cells.width, shape.alphabet.sheet))?;
    cells.format = Format::MovingAi;
    for name in &mut cells.names {
        let roles = [("@OTW", Role::Wall), (".GS", Role::Floor)];
        name.usual = roles.iter().find(|it| it.0.contains(&name.text)).map(|it| it.1);
    }
    Reading::new(cells, shape.alphabet.options)
}

fn read_rows(shape: &Shape) -> Result<Reading> {
    let (sheet, options) = (shape.alphabet.sheet, shape.alphabet.options);
    let mut cells = rows::cells(shape)?;
    let (height, width) = (cells.height(), cells.width);
    let is_empty = |from: usize, stride, count| {
        cells.ids[from..].iter().step_by(stride).take(count).all(|&id| id == b' ')
    };
    let edges = [
        (0, 1, width),
        ((height - 1) * width, 1, width),
        (0, width, height),
        (width - 1, width, height),
    ];
    if shape.spelling == Spelling::Sparse && edges.iter().any(|it| is_empty(it.0, it.1, it.2)) {
        return Err(say!("reader.empty-edge").into());
    }
    let may_be_thin = options.wall.is_none() && options.weights.is_none();
    if let Some(blocks) = may_be_thin.then(|| thin::fold(&cells)).flatten() {
        cells = blocks;
    }
    if let Some(size) = shape.layout.size {
        size.check(height, width, sheet)
            .or_else(|_| size.check(cells.height(), cells.width, sheet))?;
    }
    cells.ends.clone_from(&shape.layout.ends);
    let seam = shape.seam().filter(|_| shape.layout.size.is_none());
    let two_grids = |(_, row)| sheet.error(row, say!("reader.two-grids"));
    let reading = Reading::new(cells, options).map_err(|error| seam.map_or(error, two_grids))?;
    match seam.filter(|seam| !is_one_maze(&reading, seam.0 * reading.maze.height() / height)) {
        Some(seam) => Err(two_grids(seam)),
        None => Ok(reading),
    }
}

/// Whether the blank line above `seam` is a slip: side walls or a pair of ends span it, and it
/// does not lie between two outer walls.
fn is_one_maze(reading: &Reading, seam: usize) -> bool {
    let open: &Grid<bool> = reading.maze.open();
    let (height, width) = (open.height(), open.width());
    let is_solid =
        |cells: Vec<Point>| 5 * cells.iter().filter(|&&it| open[it]).count() <= cells.len();
    let row = |row| is_solid((0..width).map(|col| Point::new(row, col)).collect());
    let column = |col| is_solid((0..height).map(|row| Point::new(row, col)).collect());
    let is_marked = |end| reading.legend.iter().any(|symbol| symbol.role == Some(end));
    let is_spanned = is_marked(Role::Start) && is_marked(Role::Goal) && 2 * seam != height;
    !(row(seam.saturating_sub(1)) && row(seam)) && (column(0) && column(width - 1) || is_spanned)
}
