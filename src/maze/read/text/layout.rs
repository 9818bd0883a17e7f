//! Which lines are rows, and which are a title, a size or a footer.

use super::alphabet::{Alphabet, Class, MOST_REMARKS, SAMPLE};
use super::header::{self, Size};
use super::likeness::{Likeness, is_rule};
use super::{mentions, sheet::Lines, sheet::lines};
use crate::maze::read::{cells::Ends, error::Result, symbol::quote};
use crate::{say, words::Text};

/// The rows of a maze, and what was found around them.
#[derive(Default)]
pub struct Layout<'a> {
    /// Text in which each line is a row, or blank.
    pub lines: &'a [u8],
    /// Rows that were cut out of source code, or from between labels.
    pub listed: Vec<&'a [u8]>,
    /// In source code the ends of the rows are exact.
    pub is_source: bool,
    pub size: Option<Size<'a>>,
    pub ends: Ends,
    /// What the user should be told about how the rows were found.
    pub notes: Vec<Text>,
}

impl<'a> Layout<'a> {
    pub fn rows(&self) -> impl Lines<'a> {
        lines(self.lines).chain(self.listed.iter().copied())
    }

    /// A grid with one row a line: whatever lies between the remarks above it and those below.
    pub fn of_lines(alphabet: &Alphabet<'a>) -> Result<Self> {
        let (sheet, text) = (alphabet.sheet, without_fence(&alphabet.sheet.bytes));
        let rest = lines(text).map(|line| alphabet.trim(line)).filter(|line| !line.is_empty());
        let model = Model::of(rest.clone(), alphabet).ok_or_else(|| {
            say!(if rest.clone().next().is_some() { "reader.no-rows" } else { "reader.empty" })
        })?;

        let [above, mut numbers] = model.above(rest)?;
        let next_line = |at| at + lines(&text[at..]).next().map_or(0, <[u8]>::len) + 1;
        let from = above.last().map_or(0, |line| next_line(sheet.end(line)).min(text.len()));
        let has_size = !numbers.is_empty();
        let below = model.below(&text[from..], has_size);
        let line_start = |line| sheet.offset(line) + 1 - sheet.place(line).column;
        let to = below.first().map_or(text.len(), |line| line_start(line));

        // A line with `=` in it is a setting or the start of a string, and needs no remark.
        let title = above.iter().find(|line| !numbers.contains(line) && !line.contains(&b'='));
        let note = |key, line: Option<&&[u8]>| Some(say!(key, line = quote(&sheet.text(line?))));
        let notes = [note("note.title", title), note("note.footer", below.first())];
        let notes = notes.into_iter().flatten().collect();
        numbers.extend(below.iter().filter(|line| model.is_numbers(line, has_size)));
        let (size, bare_ends) = header::of_numbers(&numbers, sheet);
        let mut remarks = [above, below].concat();
        remarks.retain(|line| !numbers.contains(line));
        let mentioned = mentions::ends([&text[..from], &text[to..]], &remarks, sheet);
        let ends = [0, 1].map(|end| mentioned[end].or(bare_ends[end]));
        Ok(Self { lines: &text[from..to], size, ends, notes, ..Self::default() }.unfolded())
    }

    /// One line such as `0,1;0,0` is several rows.
    fn unfolded(self) -> Self {
        let line = self.lines.trim_ascii();
        let is_folded = !line.contains(&b'\n') && line.contains(&b',') && line.contains(&b';');
        let rows = || line.split(|&byte| byte == b';').collect();
        if is_folded { Self { lines: &[], listed: rows(), ..self } } else { self }
    }
}

/// `text` without what Markdown or DOS may have put at its end.
pub fn without_fence(text: &[u8]) -> &[u8] {
    let ends = [&b"```"[..], b"\x1a"];
    ends.iter().find_map(|end| text.trim_ascii_end().strip_suffix(*end)).unwrap_or(text)
}

/// A line that is surely a row, against which the others are judged.
struct Model<'a, 'b> {
    row: &'a [u8],
    alphabet: &'b Alphabet<'a>,
}

impl<'a, 'b> Model<'a, 'b> {
    fn of(lines: impl Lines<'a>, alphabet: &'b Alphabet<'a>) -> Option<Self> {
        let mut top = lines.take(MOST_REMARKS + 1);
        let clear = Vec::from_iter(top.clone().filter(|line| alphabet.is_row(line)).take(SAMPLE));
        // The first rows of a narrow matrix may be a size and the ends, and so may the last.
        let rows = clear.iter().filter(|line| header::numbers(line, alphabet.sheet).is_none());
        let row = rows.min_by_key(|row| !row.iter().any(|&byte| alphabet.is_floor_or_wall(byte)));
        let row = row.or(clear.get(clear.len() / 2)).copied();
        let wordless = || top.find(|line| !alphabet.likeness(line).has_word);
        Some(Self { row: row.or_else(wordless)?, alphabet })
    }

    /// The first of the `lines` that are no rows, and those among them that are bare numbers.
    fn above(&self, mut lines: impl Lines<'a>) -> Result<[Vec<&'a [u8]>; 2]> {
        let (mut above, mut numbers) = (Vec::new(), Vec::<&[u8]>::new());
        while let Some(line) = lines.next() {
            let has_size = !matches!(numbers[..], [] | [b"1"]);
            let is_above_size =
                || lines.clone().next().is_some_and(|it| self.is_numbers(it, false));
            if self.is_numbers(line, has_size) || !has_size && self.is_size(line, lines.clone())? {
                numbers.push(line);
            } else if self.alphabet.is_row(line) || self.is_mistyped(line) && !is_above_size() {
                break;
            }
            above.push(line);
        }
        Ok([above, numbers])
    }

    /// The last lines of `text` that are no rows. They begin with words, numbers or a rule, since
    /// a few odd signs may be all that a row of spaces shows.
    fn below(&self, text: &'a [u8], has_size: bool) -> Vec<&'a [u8]> {
        let alphabet = self.alphabet;
        let is_numbers = |it| self.is_numbers(it, has_size) && (has_size || !self.is_cells(it));
        let upwards = text.rsplit(|&byte| byte == b'\n').map(|line| alphabet.trim(line));
        let upwards = upwards.filter(|line| !line.is_empty()).take(MOST_REMARKS);
        let remarks = Vec::from_iter(upwards.take_while(|it| is_numbers(it) || !self.is_like(it)));
        let opens = |line| alphabet.likeness(line).has_word || is_numbers(line) || is_rule(line);
        remarks.into_iter().rev().skip_while(|line| !opens(line)).collect()
    }

    fn fields(&self, line: &[u8]) -> usize {
        self.alphabet.fields(line).count()
    }

    fn is_like(&self, line: &[u8]) -> bool {
        self.alphabet.is_row(line) || self.is_mistyped(line)
    }

    /// Whether `line` could be a row with a typo. In doubt it is, since a remark that is taken for
    /// a row is refused, while a row that is taken for a remark would be lost.
    fn is_mistyped(&self, line: &[u8]) -> bool {
        let (row, alphabet) = (self.row, self.alphabet);
        let Likeness { has_word, cells, shown } = alphabet.likeness(line);
        let is_as_wide = match self.fields(line) == self.fields(row) {
            true => line.len() == row.len() || self.fields(row) > 1,
            // Only in a grid of symbols may a space be a cell.
            false => line.len() == row.len() && !row[0].is_ascii_digit(),
        };
        // In `0 null 1`, most fields are cells.
        let known =
            alphabet.fields(line).filter(|field| alphabet.is_row(field)).take(SAMPLE).count();
        let is_mostly = 2 * cells >= shown || 2 * known > self.fields(line).min(SAMPLE);
        let has_cells = cells > 0 && (is_mostly || !has_word);
        let is_end = |it: &u8| b"SGE".contains(it) && !line.iter().any(u8::is_ascii_digit);
        let has_sign = line.iter().any(|it| alphabet.class(*it) == Class::Learned || is_end(it));
        let is_alike = is_as_wide && (has_cells || alphabet.is_known(line));
        is_alike || has_sign && !has_word || alphabet.are_kin(line, row) || self.holds_row(line)
    }

    /// Whether a row shares `line` with some words, as in `maze = """#####` or `0100 <- top`.
    fn holds_row(&self, line: &[u8]) -> bool {
        let (row, alphabet) = (self.row, self.alphabet);
        let tail = line.rsplit(|byte| b":=\"".contains(byte)).next().unwrap_or(line).trim_ascii();
        let is_as_wide = tail.len() == row.len().max(3) && self.fields(tail) == self.fields(row);
        let count = |part: &[u8]| part.iter().filter(|&&it| alphabet.is_floor_or_wall(it)).count();
        let mut parts = line.split(|&byte| alphabet.class(byte) == Class::Other).map(count);
        is_as_wide && alphabet.is_row(tail)
            || parts.any(|cells| cells >= 4 && cells + 1 >= count(row))
    }

    /// Whether `line` has only what a row of this grid could have.
    fn is_cells(&self, line: &[u8]) -> bool {
        let alphabet = self.alphabet;
        let is_spelled = self.fields(line) == 1 || alphabet.fields(line).all(|it| it.len() == 1);
        alphabet.is_known(line) && (is_spelled || alphabet.options.weights.is_some())
    }

    /// Whether the grid may have numbers, so that a line of them could be a row.
    fn has_digits(&self) -> bool {
        self.alphabet.options.weights.is_some() || self.row.iter().any(u8::is_ascii_digit)
    }

    /// Whether `line` is bare numbers, and no row. Only after a size may they include a zero.
    fn is_numbers(&self, line: &[u8], has_size: bool) -> bool {
        let (alphabet, sheet) = (self.alphabet, self.alphabet.sheet);
        let Some(numbers) = header::numbers(line, sheet) else { return false };
        let (fields, is_cells) = (self.fields(line), self.is_cells(line));
        // A comma after each number is what tells one column of weights from packed digits.
        let is_as_long = line.len().abs_diff(self.row.len()) <= usize::from(line.len() > 3)
            || sheet.bytes[sheet.end(line)..].starts_with(b",");
        let is_alike = fields == self.fields(self.row) && (fields > 1 || is_as_long);
        let is_header = numbers.len() > 2 && numbers.is_sorted_by(|a, b| b.wrapping_sub(*a) == 1);
        let is_long = numbers.len() > 2 || is_rule(line) && line.len() > 3;
        let is_short_row = is_cells && (is_long || numbers.contains(&0) && !has_size);
        let is_row = match self.has_digits() {
            true => is_alike || is_short_row || is_header,
            false => is_alike && is_cells && line != b"1",
        };
        !is_row || line.iter().any(|&it| !it.is_ascii_digit() && alphabet.class(it) == Class::Other)
    }

    /// Whether `line`, spelled like a row, is yet right about the size of the rows `below` it.
    fn is_size(&self, line: &[u8], below: impl Lines<'a>) -> Result<bool> {
        let sheet = self.alphabet.sheet;
        let Some(size) = header::of_numbers(&[line], sheet).0 else { return Ok(false) };
        let fields = self.fields(line);
        let (width, [first, second]) = (if fields == 1 { line.len() } else { fields }, size.sides);
        let is_right = fields <= 2
            && first.min(second) > 0
            && size.sides.contains(&width)
            && size.width_for(below.filter(|it| self.is_like(it)).count()) == Some(width);
        match is_right && self.is_cells(line) && self.has_digits() {
            true => Err(sheet.error(line, say!("reader.size-or-row", first, second))),
            false => Ok(is_right),
        }
    }
}
