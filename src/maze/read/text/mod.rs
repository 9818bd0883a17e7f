//! Text to a maze.
//!
//! | Stage | Modules |
//! |---|---|
//! | Tell cells from prose | `alphabet`, `likeness` |
//! | Find the rows | `layout` with `labels`, or `source` with `arrays`, or `moving_ai` |
//! | Read what stands round them | `header`, `mentions` |
//! | Cut them into cells | `shape` with `blanks`, then `rows` and `thin` |
//! | Ask what a gap in the grid means | `gaps` |

mod alphabet;
mod arrays;
mod blanks;
mod gaps;
mod header;
mod labels;
mod layout;
mod likeness;
mod mentions;
mod moving_ai;
mod rows;
mod shape;
mod sheet;
mod source;
mod thin;

pub use sheet::Sheet;

use super::{Options, Reading, cells::Cells, error::Result};
use {alphabet::Alphabet, layout::Layout, shape::Shape, sheet::lines};

pub fn read(sheet: &Sheet, options: &Options) -> Result<Reading> {
    let alphabet = Alphabet::new(sheet, options);
    if let Some(layout) = moving_ai::layout(sheet)? {
        return moving_ai::read(&Shape::packed(&layout, &alphabet)?);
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
    let reading = read_rows(&shape).map_err(|it| gaps::interruption(&it, &shape).unwrap_or(it))?;
    gaps::check(&reading, &shape).map(|()| reading)
}

fn read_rows(shape: &Shape) -> Result<Reading> {
    let (cells, Alphabet { sheet, options, .. }) = (rows::cells(shape)?, shape.alphabet);
    gaps::check_edges(&cells, shape)?;
    // A size may count the characters of a drawing with thin walls, or its rooms.
    let check = |it: &Cells| shape.layout.size.map(|size| size.check(it.height(), it.width, sheet));
    let as_written = check(&cells);
    let mut cells = thin::fold(&cells, options).unwrap_or(cells);
    as_written.filter(Result::is_ok).or(check(&cells)).transpose()?;
    cells.ends = shape.layout.ends;
    Reading::new(cells, options)
}
