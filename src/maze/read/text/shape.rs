//! How the rows are spelled, and how many cells they make.

use std::{mem::replace, ops::Range};

use super::alphabet::{Alphabet, Class, DELIMITERS, SAMPLE};
use super::{blanks, header::Size, layout::Layout, likeness::is_rule, sheet::Lines};
use crate::{maze::check_size, maze::read::error::Result, say, words::Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// Separators stand between the cells.
    Separated,
    /// This delimiter does, and where a spreadsheet's cell is empty there is floor.
    Sparse(u8),
    /// Each character is a cell, and none is a space.
    Packed,
    /// After `indent` characters, each cell has `stride` of them. Spaces are floor, and so is the part
    /// of a row that is missing at its end.
    Spacious { indent: usize, stride: usize },
    /// The same, but a cell is one wide character, such as `■`, or two spaces.
    Wide { indent: usize },
}

pub struct Shape<'a> {
    pub layout: &'a Layout<'a>,
    pub alphabet: &'a Alphabet<'a>,
    pub spelling: Spelling,
    pub width: usize,
    /// The lines of the layout that may be rows.
    pub lines: Range<usize>,
    /// A blank one among them is a row if it is at least this long.
    pub shortest: usize,
    /// What the user should be told about the choices made here.
    pub notes: Vec<Text>,
}

impl<'a> Shape<'a> {
    /// Rows with one character a cell.
    pub fn packed(layout: &'a Layout<'a>, alphabet: &'a Alphabet<'a>) -> Result<Self> {
        if let Some(Size { text, sides: [height, width], .. }) = layout.size {
            check_size(height, width).map_err(|it| alphabet.sheet.error(text, it.text()))?;
        }
        let (spelling, lines, notes) = (Spelling::Packed, 0..usize::MAX, layout.notes.clone());
        let shortest = if layout.is_source { 0 } else { usize::MAX };
        let shape = Self { layout, alphabet, spelling, width: 0, lines, shortest, notes };
        let first = shape.rows().next().ok_or(say!("reader.no-rows"))?;
        Ok(Self { width: alphabet.trim(first).len(), ..shape })
    }

    pub fn of(layout: &'a Layout<'a>, alphabet: &'a Alphabet<'a>) -> Result<Self> {
        let mut shape = Self::packed(layout, alphabet)?;
        let first = shape.rows().next().unwrap_or_default();
        let is_matrix = shape.is_matrix();
        let has_floor =
            is_matrix && alphabet.options.weights.is_some() || shape.has_floor(is_matrix);
        let shown = || layout.rows().map(|row| alphabet.trim(row));
        let has_spaces = || shown().any(|row| row.contains(&b' '));
        let is_spaced_out = || shown().all(|row| row.windows(2).all(|it| it.contains(&b' ')));
        // A spreadsheet's row with one cell filled in shows no separator between cells.
        let telling = shape.rows().take(SAMPLE).find(|row| alphabet.trim(row).len() > 1);
        if shape.is_separated(telling.unwrap_or(first), is_matrix)
            || has_floor && is_spaced_out() && has_spaces()
        {
            shape.separate(first, has_floor);
        } else if !is_matrix && (!has_floor || has_spaces() || blanks::is_padded(&shape)) {
            shape.spelling = Spelling::Spacious { indent: 0, stride: 1 };
            match layout.is_source {
                _ if blanks::is_wide(&shape) => blanks::measure_wide(&mut shape),
                true => shape.width = layout.rows().map(<[u8]>::len).max().unwrap_or(0),
                false => blanks::measure(&mut shape)?,
            }
        }
        let no_rows = || alphabet.sheet.error(first, say!("reader.no-rows"));
        if shape.width > 0 { Ok(shape) } else { Err(no_rows()) }
    }

    /// Takes the width from the `first` of some separated rows. With no floor, an empty cell is one.
    fn separate(&mut self, first: &[u8], has_floor: bool) {
        let Self { layout, alphabet, .. } = *self;
        let delimiter = *DELIMITERS.iter().find(|it| first.contains(it)).unwrap_or(&b',');
        let delimiters = first.iter().filter(|&&byte| byte == delimiter).count();
        (self.spelling, self.width) = (Spelling::Separated, alphabet.fields(first).count());
        let is_split = first.split(|&it| it == delimiter).all(|it| alphabet.fields(it).count() < 2);
        let fits = layout.size.is_none_or(|it| it.sides.contains(&(delimiters + 1)));
        if !has_floor && delimiters > 0 && is_split && fits && !layout.is_source {
            (self.spelling, self.width) = (Spelling::Sparse(delimiter), delimiters + 1);
            self.shortest = delimiters;
        }
    }

    /// Each row, with the number of its line in the layout.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &'a [u8])> + Clone + use<'a> {
        let Self { alphabet, shortest, .. } = *self;
        let lines = self.layout.rows().enumerate().take(self.lines.end).skip(self.lines.start);
        lines.filter(move |(_, row)| row.len() >= shortest || !alphabet.trim_end(row).is_empty())
    }

    /// Each row after the first, with how many lines it stands below the one before it.
    pub fn distances(&self) -> impl Iterator<Item = (usize, &'a [u8])> + use<'a> {
        self.numbered().scan(0, |last, (at, row)| Some((at - replace(last, at), row))).skip(1)
    }

    pub fn rows(&self) -> impl Lines<'a> + use<'a> {
        self.numbered().map(|(_, row)| row)
    }

    /// How often each character occurs in the first rows.
    fn counts(&self) -> [usize; 256] {
        let mut counts = [0; 256];
        self.rows().flatten().take(1 << 14).for_each(|&byte| counts[usize::from(byte)] += 1);
        counts
    }

    /// Whether the rows are numbers, between which a space is no cell.
    fn is_matrix(&self) -> bool {
        let (alphabet, counts) = (self.alphabet, self.counts());
        let count = |byte: u8| counts[usize::from(byte)];
        let digits: usize = (b'0'..=b'9').map(count).sum();
        if alphabet.options.weights.is_some() {
            // Where even the ends are walls, `Display` has a header and no weight to show.
            return digits > 0 || self.layout.ends[0].is_some_and(|start| start.is_dengs);
        }
        let signs = (0..=255).filter(|&it| alphabet.is_floor_or_wall(it) && !it.is_ascii_digit());
        // One digit again and again among spaces is no number, but a wall.
        let mut fields = self.rows().take(SAMPLE).flat_map(|row| alphabet.fields(row).take(SAMPLE));
        let is_wall = count(b'0').max(count(b'1')) == digits
            && self.rows().take(SAMPLE).any(|row| alphabet.trim(row).contains(&b' '))
            && fields.any(|field| is_rule(field) && field[0].is_ascii_digit());
        digits >= signs.map(count).sum::<usize>().max(1) && !is_wall
    }

    /// Whether the first rows show a floor other than space.
    fn has_floor(&self, is_matrix: bool) -> bool {
        let (alphabet, counts) = (self.alphabet, self.counts());
        let count = |byte: u8| counts[usize::from(byte)];
        let is_of = |class, byte| count(byte) > 0 && alphabet.class(byte) == class;
        // Pacman's one dot is the goal.
        let is_goal = |byte| byte == b'.' && count(b'.') == 1 && count(b'P') + count(b'p') > 0;
        let is_floor = |it| is_of(Class::Floor, it) && !is_goal(it) && (is_matrix || it != b'0');
        let has_wall =
            alphabet.options.wall.is_some() || (0..=255).any(|it| is_of(Class::Wall, it));
        let is_other =
            |&it: &u8| count(it) > 1 && !alphabet.is_separator(it) && !is_of(Class::Wall, it);
        // Of two common symbols, one is the floor. So is a lone one, if it leaves no gaps.
        let widths = Vec::from_iter(self.rows().take(SAMPLE).map(|it| alphabet.fields(it).count()));
        let is_even = widths.iter().all(|&width| width == widths[0]);
        (0..=255).any(is_floor)
            || (0..=255).filter(is_other).count() > usize::from(!has_wall && !is_even)
    }

    fn is_separated(&self, row: &[u8], is_matrix: bool) -> bool {
        let alphabet = self.alphabet;
        let spaces_separate = is_matrix || !alphabet.words.is_empty();
        let separates =
            |&byte: &u8| alphabet.is_separator(byte) && (spaces_separate || byte != b' ');
        let is_lone_number =
            alphabet.options.weights.is_some() && row.trim_ascii_end().ends_with(b",");
        let has_quoted_cell =
            matches!(row.trim_ascii_start(), [b'"', _, b'"', ..] | [b'\'', _, b'\'', ..]);
        alphabet.trim(row).iter().take(1000).any(separates) || is_lone_number || has_quoted_cell
    }
}
