//! How the rows are spelled, and how many cells they make.

use std::ops::Range;

use super::error::counted;
use super::legend::{Kind, Legend};
use super::{ReadError, ink::Ink, layout::Layout};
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
        let has_floor = !legend.is_pacman() && !legend.in_use(Kind::Open).is_empty();
        let shape = if is_separated(first, legend) || has_floor && is_spaced_out(layout, legend) {
            regular(Spelling::Separated, legend.fields(first).count())
        } else if legend.is_matrix || has_floor && !has_spaces_as_cells(layout, legend) {
            regular(Spelling::Packed, legend.trim(first).len())
        } else if !layout.is_source() {
            Self::of_spacious_lines(layout, legend)?
        } else {
            let width = layout.rows().map(<[u8]>::len).max().unwrap_or(0);
            regular(Spelling::Spacious { indent: 0, stride: 1 }, width)
        };
        if shape.width == 0 {
            return Err(layout.sheet.error(first, "the first row has no cells"));
        }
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
        if ink.has_side_walls() {
            if ink.filled > 2 && width > 3 && is_on_even_columns(layout, indent, legend) {
                (stride, width) = (2, width.div_ceil(2));
                notes.push("every second column only separates the cells".into());
            }
        } else {
            with_blanks = ink.rows_with_blanks(layout);
            height = with_blanks.as_ref().map_or(height, Range::len);
            let claimed = layout.size.and_then(|size| size.width_for(height));
            if let Some(claim) = claimed.filter(|&claim| claim >= width) {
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
    layout.is_source() || !legend.trim_end(row).is_empty()
}

fn is_separated(row: &[u8], legend: &Legend) -> bool {
    let separates = |&byte: &u8| legend.is_separator(byte) && (legend.is_matrix || byte != b' ');
    let is_lone_number = legend.weights.is_some() && row.trim_ascii_end().ends_with(b",");
    let has_quoted_cell =
        matches!(row.trim_ascii_start(), [open @ (b'"' | b'\''), _, close, ..] if open == close);
    legend.trim(row).iter().any(separates) || is_lone_number || has_quoted_cell
}

/// Whether spaces stand inside the rows, or are what makes the rows line up.
fn has_spaces_as_cells(layout: &Layout, legend: &Legend) -> bool {
    let is_padded = || {
        let ink = Ink::of(layout, legend);
        let is_narrow = |row| (1..ink.columns.len()).contains(&legend.trim(row).len());
        ink.common_length.is_some() && layout.rows().any(is_narrow)
    };
    legend.has(b' ')
        || layout.rows().any(|row| row.starts_with(b" ") || row.ends_with(b" ")) && is_padded()
}

/// Whether the rows are like `S . #`, with spaces between all their characters.
fn is_spaced_out(layout: &Layout, legend: &Legend) -> bool {
    let is_apart = |pair: &[u8]| pair.contains(&b' ');
    legend.has(b' ') && layout.rows().all(|row| legend.trim(row).windows(2).all(is_apart))
}

/// Whether the rows are like `#   #`, as a program prints them with a space after every cell.
fn is_on_even_columns(layout: &Layout, indent: usize, legend: &Legend) -> bool {
    let mut odd =
        layout.rows().flat_map(|row| legend.trim_end(row).iter().skip(indent + 1).step_by(2));
    odd.all(|&byte| byte == b' ')
}
