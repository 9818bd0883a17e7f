//! How the rows are spelled, and how many cells they make.

use std::ops::Range;

use super::error::counted;
use super::legend::{Kind, Legend};
use super::{ReadError, layout::Layout};
use crate::maze::check_size;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// Separators stand between the cells.
    Separated,
    /// Each character is a cell, and none is a space.
    Packed,
    /// After `indent` characters, each `stride`th is a cell. Spaces are open, and so is the part
    /// of a row that is missing at its end.
    Spacious { indent: usize, stride: usize },
}

pub struct Shape {
    pub spelling: Spelling,
    pub height: usize,
    pub width: usize,
    /// The rows of the layout that count, if blank ones among them do.
    with_blanks: Option<Range<usize>>,
    /// What the user should be told about the choices made here.
    pub notes: Vec<String>,
}

impl Shape {
    pub fn of(layout: &Layout, legend: &Legend) -> Result<Self, ReadError> {
        layout.size.map_or(Ok(()), |size| size.check_limit(layout.sheet))?;
        let filled = layout.rows().filter(|row| is_filled(row, layout, legend));
        let first = filled.clone().next().ok_or_else(|| ReadError::new("the grid has no rows"))?;
        let regular = |spelling, width| {
            let height = filled.clone().count();
            Self { spelling, height, width, with_blanks: None, notes: Vec::new() }
        };
        let has_dots = legend.has(b'.') && !legend.is_pacman();
        let has_floor = has_dots || legend.in_use(Kind::Open).iter().any(|&byte| byte != b'o');
        let shape = if is_separated(first, legend) || has_floor && is_spaced_out(layout, legend) {
            regular(Spelling::Separated, legend.fields(first).count())
        } else if legend.is_matrix || has_floor && !legend.has(b' ') {
            regular(Spelling::Packed, legend.trim(first).len())
        } else if layout.listed.is_empty() {
            Self::of_spacious_lines(layout, legend)?
        } else {
            let width = layout.rows().map(<[u8]>::len).max().unwrap_or(0);
            regular(Spelling::Spacious { indent: 0, stride: 1 }, width)
        };
        check_size(shape.height, shape.width)?;
        Ok(shape)
    }

    /// The rows that count.
    pub fn rows<'a>(&self, layout: &Layout<'a>, legend: &Legend) -> impl Iterator<Item = &'a [u8]> {
        let counts = move |(index, row): &(usize, &[u8])| match &self.with_blanks {
            Some(range) => range.contains(index),
            None => is_filled(row, layout, legend),
        };
        layout.rows().enumerate().filter(counts).map(|(_, row)| row)
    }

    /// Where space is open, blanks around the grid may be cells or mere margin. Round a maze
    /// with side walls they are margin. Otherwise a size line has the last word.
    fn of_spacious_lines(layout: &Layout, legend: &Legend) -> Result<Self, ReadError> {
        let ink = Ink::of(layout, legend);
        let (mut indent, mut width) = (ink.columns.start, ink.columns.len());
        let (mut height, mut with_blanks, mut stride) = (ink.filled, None, 1);
        let mut notes = Vec::new();
        if 2 * ink.walled > ink.filled {
            if ink.filled > 2 && width > 3 && is_on_even_columns(layout, indent, legend) {
                (stride, width) = (2, width.div_ceil(2));
                notes.push("every second column only separates the cells".into());
            }
        } else {
            let rows = ink.rows_with_blanks(layout);
            let claimed = |height| layout.size.and_then(|size| size.width_for(height));
            let fits = |height| claimed(height).is_some_and(|claim| claim >= width);
            if fits(rows.len()) || !fits(ink.filled) && !ink.is_double_spaced() {
                (height, with_blanks) = (rows.len(), Some(rows));
            }
            if let Some(claim) = claimed(height).filter(|&claim| claim >= width) {
                let right = ink.common_length.map_or(0, |length| length - ink.columns.end);
                indent -= indent.min((claim - width).saturating_sub(right));
                width = claim;
            } else {
                ink.check_margin(layout, legend)?;
                width = ink.common_length.map_or(width, |length| length - indent);
            }
        }
        if indent > 0 {
            notes.push(format!("the rows are indented by {}", counted(indent, "blank")));
        }
        if height > ink.filled {
            notes.push(format!("{} taken as open", counted(height - ink.filled, "blank line")));
        }
        Ok(Self {
            spelling: Spelling::Spacious { indent, stride },
            height,
            width,
            with_blanks,
            notes,
        })
    }
}

fn is_filled(row: &[u8], layout: &Layout, legend: &Legend) -> bool {
    !layout.listed.is_empty() || !legend.trim_end(row).is_empty()
}

fn is_separated(row: &[u8], legend: &Legend) -> bool {
    let separates = |&byte: &u8| legend.is_separator(byte) && (legend.is_matrix || byte != b' ');
    let is_lone_number = legend.weights.is_some() && row.trim_ascii_end().ends_with(b",");
    let is_quoted_blank = legend.fields(row).nth(1).is_some() && row.contains(&b',');
    legend.trim(row).iter().any(separates) || is_lone_number || is_quoted_blank
}

/// Whether the rows are like `S . #`, with spaces between all their characters.
fn is_spaced_out(layout: &Layout, legend: &Legend) -> bool {
    let is_apart = |pair: &[u8]| pair.contains(&b' ');
    legend.has(b' ')
        && !legend.is_pacman()
        && layout.rows().all(|row| legend.trim(row).windows(2).all(is_apart))
}

/// Whether the rows are like `#   #`, as a program prints them with a space after every cell.
fn is_on_even_columns(layout: &Layout, indent: usize, legend: &Legend) -> bool {
    let odd = layout.rows().flat_map(|row| legend.trim_end(row).iter().skip(indent + 1).step_by(2));
    { odd }.all(|&byte| byte == b' ')
}

/// Where there is anything but blanks.
struct Ink {
    rows: Range<usize>,
    columns: Range<usize>,
    /// How many rows are not blank.
    filled: usize,
    /// How many begin and end with a wall.
    walled: usize,
    has_adjacent_rows: bool,
    /// The length of the filled rows with their blanks, if it is the same for all.
    common_length: Option<usize>,
}

impl Ink {
    fn of(layout: &Layout, legend: &Legend) -> Self {
        let mut ink = Self {
            rows: 0..0,
            columns: 0..0,
            filled: 0,
            walled: 0,
            has_adjacent_rows: false,
            common_length: None,
        };
        for (index, row) in layout.rows().enumerate() {
            let shown = legend.trim(row);
            let (Some(&first), Some(&last)) = (shown.first(), shown.last()) else { continue };
            let end = legend.trim_end(row).len();
            let columns = end - shown.len()..end;
            if ink.filled == 0 {
                (ink.rows, ink.columns) = (index..index, columns.clone());
                ink.common_length = Some(row.len());
            } else {
                ink.has_adjacent_rows |= index == ink.rows.end;
            }
            ink.rows.end = index + 1;
            ink.columns = ink.columns.start.min(columns.start)..ink.columns.end.max(end);
            ink.filled += 1;
            ink.walled += usize::from([first, last].map(|it| legend.kind(it)) == [Kind::Wall; 2]);
            let is_plain = row[end..].iter().all(|&byte| byte == b' ');
            ink.common_length = ink.common_length.filter(|&it| it == row.len() && is_plain);
        }
        ink
    }

    fn is_double_spaced(&self) -> bool {
        self.filled > 2 && !self.has_adjacent_rows
    }

    /// The filled rows, the blank ones between them, and rows of spaces as long as the others.
    fn rows_with_blanks(&self, layout: &Layout) -> Range<usize> {
        let is_full = |row: &&[u8]| Some(row.len()) == self.common_length;
        let above = layout.rows().take(self.rows.start);
        let above = above.fold(0, |run, row| if is_full(&row) { run + 1 } else { 0 });
        let below = layout.rows().skip(self.rows.end).take_while(is_full).count();
        self.rows.start - above..self.rows.end + below
    }

    /// Refuses spaces on the left that, as cells, would be a way round a wall.
    fn check_margin(&self, layout: &Layout, legend: &Legend) -> Result<(), ReadError> {
        let Some(margin) = self.columns.start.checked_sub(1) else { return Ok(()) };
        let is_blocked = |row: &&[u8]| matches!(row.get(margin..), Some([b' ', next, ..]) if legend.kind(*next) == Kind::Wall);
        let Some(row) = layout.rows().find(is_blocked) else { return Ok(()) };
        let message = "the spaces before every row could be indentation or open cells; \
                       remove them, write them as `.`, or put the size above the grid";
        Err(layout.sheet.error(row, message))
    }
}
