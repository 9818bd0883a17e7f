//! How the rows are spelled, and how many cells they make.

use super::alphabet::{Alphabet, Class, DELIMITERS, SAMPLE, is_rule};
use super::blanks::{self, Counted, FILLED};
use super::{error::Result, labels, layout::Layout};
use crate::{maze::check_size, say, words::Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// Separators stand between the cells, and the first `labels` of a row are not cells.
    Separated { labels: usize },
    /// Likewise, and where a spreadsheet's cell is empty there is floor.
    Sparse,
    /// Each character is a cell, and none is a space.
    Packed,
    /// After `indent` characters, each `stride`th is a cell. Spaces are floor, and so is the part
    /// of a row that is missing at its end.
    Spacious { indent: usize, stride: usize },
}

pub struct GridShape<'a> {
    pub layout: &'a Layout<'a>,
    pub alphabet: &'a Alphabet<'a>,
    pub spelling: Spelling,
    pub width: usize,
    counted: Counted,
    /// What the user should be told about the choices made here.
    pub notes: Vec<Text>,
}

impl<'a> GridShape<'a> {
    /// Rows with one character a cell.
    pub fn packed(layout: &'a Layout<'a>, alphabet: &'a Alphabet<'a>) -> Result<Self> {
        layout.size.map_or(Ok(()), |size| size.check_limit(alphabet.sheet))?;
        let (spelling, notes) = (Spelling::Packed, layout.notes.clone());
        let shape = Self { layout, alphabet, spelling, width: 0, counted: FILLED, notes };
        let first = shape.rows().next().ok_or(say!("reader.no-rows"))?;
        Ok(Self { width: alphabet.trim(first).len(), ..shape })
    }

    pub fn of(layout: &'a Layout<'a>, alphabet: &'a Alphabet<'a>) -> Result<Self> {
        let mut shape = Self::packed(layout, alphabet)?;
        let first = shape.rows().next().unwrap_or_default();
        let (is_matrix, has_floor) = shape.sample();
        let shown = || layout.rows().map(|row| alphabet.trim(row));
        let has_spaces = shown().any(|row| row.contains(&b' '));
        let is_spaced_out = || shown().all(|row| row.windows(2).all(|it| it.contains(&b' ')));
        if shape.is_separated(first, is_matrix) || has_floor && has_spaces && is_spaced_out() {
            shape.separate(first, has_floor)?;
        } else if !is_matrix && (!has_floor || has_spaces || blanks::is_padded(layout, alphabet)) {
            let bounds = blanks::bounds(layout, alphabet)?;
            shape.spelling = Spelling::Spacious { indent: bounds.indent, stride: bounds.stride };
            (shape.width, shape.counted) = (bounds.width, bounds.counted);
            shape.notes.extend(bounds.notes);
        }
        match shape.width {
            0 => Err(alphabet.sheet.error(first, say!("reader.no-rows"))),
            _ => Ok(shape),
        }
    }

    /// The number of rows, if they are within the limit.
    pub fn height(&self) -> Result<usize> {
        let height = self.rows().count();
        Ok(check_size(height, self.width).map(|()| height)?)
    }

    pub fn rows(&self) -> impl Iterator<Item = &'a [u8]> + Clone {
        self.counted.rows(self.layout, self.alphabet).map(|(_, row)| row)
    }

    /// The first row that has two rows and a blank line above it, and another right below it.
    pub fn seam(&self) -> Option<(usize, &'a [u8])> {
        let mut window = [(usize::MAX - 1, &[][..]); 4];
        self.counted.rows(self.layout, self.alphabet).enumerate().find_map(|(index, row)| {
            window = [window[1], window[2], window[3], row];
            let touch = |upper: usize| window[upper].0 + 1 == window[upper + 1].0;
            (touch(0) && !touch(1) && touch(2)).then(|| (index - 1, window[2].1))
        })
    }

    /// Where blanks are floor, the first row that stands further below the last than others do.
    /// The line above it may be a row that an editor trimmed.
    pub fn after_trimmed(&self) -> Option<&'a [u8]> {
        matches!(self.spelling, Spelling::Spacious { .. } | Spelling::Sparse).then_some(())?;
        let rows = self.counted.rows(self.layout, self.alphabet);
        let pairs = rows.clone().zip(rows.skip(1));
        let mut pairs = pairs.map(|(above, below)| (below.0 - above.0, [above.1, below.1]));
        let spacing = pairs.clone().map(|pair| pair.0).min()?;
        // Between a solid wall and one straight corridor, a row of floor would change nothing.
        let is_idle = |wall: &[u8], row: &[u8]| {
            let stretches = row.split(|it| wall.first() == Some(it)).filter(|it| !it.is_empty());
            is_rule(wall) && wall.len() == row.len() && stretches.count() < 2
        };
        pairs.find_map(|(distance, rows)| {
            let [above, below] = rows.map(|row| self.alphabet.trim(row));
            (distance > spacing && !is_idle(above, below) && !is_idle(below, above))
                .then_some(rows[1])
        })
    }

    /// Whether every row has an empty cell as a spreadsheet writes one, at its edge or between tabs.
    pub fn has_empty_column(&self) -> bool {
        let has_empty = |row: &[u8]| {
            let delimiter =
                self.alphabet.trim(row).iter().find(|it| self.alphabet.is_separator(**it));
            let delimiter = delimiter.filter(|it| DELIMITERS.contains(it) && !row.contains(&b' '));
            delimiter.is_some_and(|it| row.split(|byte| byte == it).any(<[u8]>::is_empty))
        };
        self.spelling == Spelling::Separated { labels: 0 } && self.rows().all(has_empty)
    }

    /// Whether the first rows are a matrix of numbers, and whether they show a floor other than space.
    fn sample(&self) -> (bool, bool) {
        let (alphabet, mut counts) = (self.alphabet, [0; 256]);
        self.rows().flatten().take(1 << 14).for_each(|&byte| counts[usize::from(byte)] += 1);
        let count = |byte: u8| counts[usize::from(byte)];
        let digits: usize = (b'0'..=b'9').map(count).sum();
        if alphabet.options.weights.is_some() && digits > 0 {
            return (true, true);
        }
        // One digit again and again among spaces is no number, but a wall.
        let mut fields = self.rows().take(SAMPLE).flat_map(|row| alphabet.fields(row).take(SAMPLE));
        let is_one_digit = count(b'0').max(count(b'1')) == digits
            && self.rows().take(SAMPLE).any(|it| alphabet.trim(it).contains(&b' '));
        if is_one_digit && fields.any(|field| is_rule(field) && field[0].is_ascii_digit()) {
            return (false, false);
        }
        let of_class =
            |class| (0..=255).filter(move |&it| count(it) > 0 && alphabet.class(it) == class);
        let signs = (0..=255).filter(|&it| alphabet.is_floor_or_wall(it) && !it.is_ascii_digit());
        // Pacman's one dot is the goal.
        let is_goal = |byte| byte == b'.' && count(b'.') == 1 && count(b'P') + count(b'p') > 0;
        let has_wall = of_class(Class::Wall).count() > 0 || alphabet.options.wall.is_some();
        let kinds =
            of_class(Class::Learned).filter(|&it| count(it) > 1).count() + usize::from(has_wall);
        let has_floor = kinds > 1 || !of_class(Class::Floor).all(is_goal);
        (digits > 0 && digits >= signs.map(count).sum(), has_floor)
    }

    fn is_separated(&self, row: &[u8], is_matrix: bool) -> bool {
        let alphabet = self.alphabet;
        let spaces_separate = is_matrix || self.rows().take(SAMPLE).any(|it| alphabet.is_wordy(it));
        let separates =
            |&byte: &u8| alphabet.is_separator(byte) && (spaces_separate || byte != b' ');
        let is_lone_number =
            alphabet.options.weights.is_some() && row.trim_ascii_end().ends_with(b",");
        let has_quoted_cell = match row.trim_ascii_start() {
            [open @ (b'"' | b'\''), _, close, ..] => open == close,
            _ => false,
        };
        alphabet.trim(row).iter().any(separates) || is_lone_number || has_quoted_cell
    }

    fn separate(&mut self, first: &'a [u8], has_floor: bool) -> Result<()> {
        let is_plain = !self.layout.is_source() && self.layout.size.is_none();
        let [header, index] =
            if is_plain { labels::find(self.rows(), self.alphabet)? } else { [0; 2] };
        let (top, row) =
            FILLED.rows(self.layout, self.alphabet).nth(header).ok_or(say!("reader.no-rows"))?;
        let delimiters = first.iter().filter(|byte| DELIMITERS.contains(byte)).count();
        self.width = self.alphabet.fields(row).skip(index).count();
        self.spelling = Spelling::Separated { labels: index };
        if header + index > 0 {
            self.notes.push(say!("note.labels"));
            self.counted.range.start = top;
        } else if !has_floor && delimiters + 1 >= self.width.max(2) && !self.layout.is_source() {
            (self.spelling, self.width, self.counted.shortest) =
                (Spelling::Sparse, delimiters + 1, delimiters);
        }
        Ok(())
    }
}
