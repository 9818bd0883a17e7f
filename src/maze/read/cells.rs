//! Rows to cells.

use super::empty::EmptyCells;
use super::ends::{Clues, Marker};
use super::error::counted;
use super::layout::Layout;
use super::legend::{Kind, Legend};
use super::reading::Plan;
use super::shape::{Shape, Spelling};
use super::{ReadError, Weights, sheet::Sheet};
use crate::{Grid, Point, maze::Terrain};

/// The weight of a cell that shows no number.
const PLAIN_WEIGHT: u16 = 1;

const WHOLE_ROWS: &str = "every row was checked against a width above zero";

pub fn read(layout: &Layout, shape: &Shape, legend: &Legend) -> Result<(Plan, Clues), ReadError> {
    let sheet = layout.sheet;
    let mut cells = Cells {
        sheet,
        legend,
        width: shape.width,
        common: Common::of(legend, shape.spelling),
        empty_cells: EmptyCells::of(layout, legend),
        open: Vec::with_capacity(shape.height * shape.width),
        weights: Vec::new(),
        markers: Vec::new(),
    };
    for (index, row) in shape.rows(layout, legend).enumerate() {
        cells.push_row(row, shape.spelling).map_err(|mut error| {
            if stands_apart(index, layout, shape, legend) {
                error.message += "; if this line is not a row, remove it";
            }
            error
        })?;
    }
    layout.size.map_or(Ok(()), |size| size.check(shape.height, shape.width, sheet))?;

    let weights = Grid::from_cells(shape.width, cells.weights).expect(WHOLE_ROWS);
    let terrain = match legend.weights {
        None => Terrain::Flat,
        Some(Weights::Enter) => Terrain::Enter(weights),
        Some(Weights::Climb) => Terrain::Climb(weights),
    };
    let open = Grid::from_cells(shape.width, cells.open).expect(WHOLE_ROWS);
    let walls = legend.in_use(Kind::Wall).into_iter().map(|wall| sheet.quote(&[wall]));
    let walls = walls.collect::<Vec<_>>().join(" ");
    let notes = [&layout.notes[..], &shape.notes].concat();
    let clues = Clues {
        markers: cells.markers,
        may_be_inverted: legend.is_matrix && legend.kind(b'1') == Kind::Wall,
        written: Vec::new(),
    };
    Ok((Plan { open, terrain, walls, notes }, clues))
}

/// Whether the row at `index` may be some other line, such as an online judge's ends or a footer.
fn stands_apart(index: usize, layout: &Layout, shape: &Shape, legend: &Legend) -> bool {
    let fields = |index| shape.rows(layout, legend).nth(index).map(|it| legend.fields(it).count());
    let is_outermost = index == 0 || index + 1 == shape.height;
    let neighbour = index.checked_sub(1).unwrap_or(1);
    is_outermost && !layout.is_source() && fields(index) != fields(neighbour)
}

/// The characters that a grid without weights is almost wholly made of.
#[derive(Clone, Copy)]
struct Common {
    walls: [u8; 2],
    floor: u8,
}

impl Common {
    fn of(legend: &Legend, spelling: Spelling) -> Option<Self> {
        // No row holds a line end, so it can stand for a kind of cell that is not in use.
        let nth = |kind, n: usize| legend.in_use(kind).get(n).copied().unwrap_or(b'\n');
        let floor = if spelling == Spelling::Packed { nth(Kind::Open, 0) } else { b' ' };
        legend.weights.is_none().then(|| Self { walls: [0, 1].map(|n| nth(Kind::Wall, n)), floor })
    }

    fn is_wall(self, byte: u8) -> bool {
        (byte == self.walls[0]) | (byte == self.walls[1])
    }

    /// Stopping at the first other character would be slower than looking at them all.
    fn make_up(self, cells: &[u8]) -> bool {
        cells.iter().fold(true, |all, &byte| all & (self.is_wall(byte) | (byte == self.floor)))
    }
}

/// The cells so far, in reading order.
struct Cells<'a> {
    sheet: &'a Sheet,
    legend: &'a Legend,
    width: usize,
    common: Option<Common>,
    empty_cells: EmptyCells,
    open: Vec<bool>,
    /// Stays empty without `--weights`.
    weights: Vec<u16>,
    /// The first two of each letter, which is enough to tell one from many.
    markers: Vec<Marker>,
}

impl Cells<'_> {
    fn push_row(&mut self, row: &[u8], spelling: Spelling) -> Result<(), ReadError> {
        let (legend, before) = (self.legend, self.open.len());
        match spelling {
            Spelling::Separated => self.push_separated(row)?,
            Spelling::Packed => self.push_packed(legend.trim(row), false)?,
            Spelling::Spacious { indent, stride } => {
                let cells = legend.trim_end(row).get(indent..).unwrap_or(&row[..0]);
                match stride {
                    1 => self.push_packed(cells, true)?,
                    _ => {
                        cells.chunks(stride).try_for_each(|it| self.push_packed(&it[..1], true))?
                    }
                }
                self.open.resize(before + self.width, true);
                if legend.weights.is_some() {
                    self.weights.resize(before + self.width, PLAIN_WEIGHT);
                }
            }
        }
        let found = self.open.len() - before;
        if found == self.width {
            return Ok(());
        }
        let shown = legend.trim(row);
        let extra = match spelling {
            Spelling::Separated => legend.fields(row).nth(self.width),
            _ => shown.get(self.width..),
        };
        let (found, width) = (counted(found, "cell"), self.width);
        let message = format!("this row has {found}, but the first has {width}; make them equal");
        Err(self.sheet.error(extra.unwrap_or(&shown[shown.len()..]), message))
    }

    fn push_packed(&mut self, row: &[u8], has_spaces: bool) -> Result<(), ReadError> {
        let legend = self.legend;
        // Nearly every stretch is floor and wall alone, which the processor can take in bulk.
        for stretch in row.chunks(64) {
            if let Some(common) = self.common.filter(|common| common.make_up(stretch)) {
                self.open.extend(stretch.iter().map(|&byte| !common.is_wall(byte)));
                continue;
            }
            if legend.weights.is_some() && stretch.iter().all(u8::is_ascii_digit) {
                self.open.extend(stretch.iter().map(|&digit| legend.kind(digit) != Kind::Wall));
                self.weights.extend(stretch.iter().map(|&digit| u16::from(digit - b'0')));
                continue;
            }
            for cell in stretch.chunks(1) {
                if cell == b" " && !has_spaces && legend.is_separator(b' ') {
                    let message = "this row has a space, but the first has none";
                    return Err(self.sheet.error(cell, message));
                }
                self.push(cell)?;
            }
        }
        Ok(())
    }

    fn push_separated(&mut self, row: &[u8]) -> Result<(), ReadError> {
        let mut rest = row;
        for field in self.legend.fields(row) {
            let gap = &rest[..self.sheet.offset(field) - self.sheet.offset(rest)];
            self.empty_cells.check(gap, rest.len() == row.len(), self.sheet)?;
            self.push(field)?;
            rest = &rest[gap.len() + field.len()..];
        }
        Ok(())
    }

    fn push(&mut self, cell: &[u8]) -> Result<(), ReadError> {
        let (symbol, weight) = self.meaning(cell).ok_or_else(|| self.stray(cell))?;
        let kind = symbol.map_or(Kind::Open, |symbol| self.legend.kind(symbol));
        if let (Kind::Marker, Some(letter)) = (kind, symbol.map(char::from))
            && self.markers.iter().filter(|marker| marker.letter == letter).count() < 2
        {
            let point = Point::new(self.open.len() / self.width, self.open.len() % self.width);
            self.markers.push(Marker { letter, point, place: self.sheet.place(cell) });
        }
        if self.legend.weights == Some(Weights::Climb) && weight.is_none() && kind != Kind::Wall {
            let message = format!(
                "{} has no height; write an open cell as a number, and an end like `S3` \
                 or with --start and --goal",
                self.sheet.quote(cell)
            );
            return Err(self.sheet.error(cell, message));
        }
        if self.legend.weights.is_some() {
            self.weights.push(weight.unwrap_or(PLAIN_WEIGHT));
        }
        self.open.push(kind != Kind::Wall);
        Ok(())
    }

    /// The symbol that `cell` shows and the number, or `None` if it is not a cell.
    #[inline]
    fn meaning(&self, cell: &[u8]) -> Option<(Option<u8>, Option<u16>)> {
        let is_symbol = |byte| !matches!(self.legend.kind(byte), Kind::Stray | Kind::Separator);
        let has_weights = self.legend.weights.is_some();
        match *cell {
            [b' '] => Some((None, None)),
            [digit @ b'0'..=b'9'] if is_symbol(digit) => {
                Some((Some(digit), Some((digit - b'0').into())))
            }
            [symbol] => is_symbol(symbol).then_some((Some(symbol), None)),
            [b'0'..=b'9', ..] => match whole(cell)? {
                small @ 0..=9 => self
                    .meaning(&[b'0' + small as u8])
                    .filter(|_| has_weights || !cell.iter().all(u8::is_ascii_digit)),
                large => has_weights.then_some((None, Some(large))),
            },
            [symbol, ref digits @ ..] if has_weights && symbol != b'.' && is_symbol(symbol) => {
                Some((Some(symbol), Some(whole(digits)?)))
            }
            _ => None,
        }
    }

    #[cold]
    fn stray(&self, cell: &[u8]) -> ReadError {
        let (shown, character) = (self.sheet.quote(cell), self.sheet.character(cell[0]));
        let is_number = cell.iter().any(u8::is_ascii_digit);
        let message = if character == char::REPLACEMENT_CHARACTER {
            "this is not UTF-8 text; save the file as UTF-8".into()
        } else if self.legend.weights.is_some() && is_number {
            format!("{shown} is not a weight, which is a whole number from 0 to {}", u16::MAX)
        } else if is_number {
            format!(
                "{shown} is neither wall nor open here; if the numbers are costs or heights, \
                 use --weights enter or --weights climb"
            )
        } else if cell.len() == 1 && !character.is_control() && !self.legend.is_separator(cell[0]) {
            let walls = self.sheet.text(&self.legend.in_use(Kind::Wall));
            format!(
                "{shown} is not a wall, an open cell or an end; \
                 if it is a wall, use --wall '{walls}{character}'"
            )
        } else {
            format!("{shown} is not a wall, an open cell or an end; correct it or remove it")
        };
        self.sheet.error(cell, message)
    }
}

/// A whole number, also as NumPy and spreadsheets write it: `1.`, `1.0`, `1.0e+00`.
fn whole(digits: &[u8]) -> Option<u16> {
    let text = str::from_utf8(digits).ok()?;
    text.parse().ok().or_else(|| {
        let number: f64 = text.parse().ok()?;
        (f64::from(number as u16) == number).then_some(number as u16)
    })
}
