//! Which lines are rows, and which are a title, a size or a footer.

use super::alphabet::{Alphabet, Class, MOST_REMARKS, SAMPLE, Signs, is_rule};
use super::error::Result;
use super::header::{self, Size, Written};
use super::{sheet::Sheet, sheet::lines, symbol::quote};
use crate::{say, words::Text};

/// The rows of a maze, and what was found around them.
#[derive(Default)]
pub struct Layout<'a> {
    /// Text in which each line is a row, or blank.
    pub lines: &'a [u8],
    /// Rows that were cut out of source code. Their ends are exact.
    pub listed: Vec<&'a [u8]>,
    pub size: Option<Size<'a>>,
    pub ends: Vec<Written>,
    /// What the user should be told about how the rows were found.
    pub notes: Vec<Text>,
}

impl<'a> Layout<'a> {
    pub fn rows(&self) -> impl Iterator<Item = &'a [u8]> + Clone {
        lines(self.lines).chain(self.listed.iter().copied())
    }

    pub fn is_source(&self) -> bool {
        !self.listed.is_empty()
    }

    /// A grid with one row a line: whatever lies between the remarks above it and those below.
    pub fn of_lines(alphabet: &Alphabet<'a>) -> Result<Self> {
        let (sheet, text) = (alphabet.sheet, without_fence(&alphabet.sheet.bytes));
        let mut rest = lines(text).map(|line| alphabet.trim(line)).filter(|line| !line.is_empty());
        let model = Model::of(rest.clone(), alphabet).ok_or(say!("reader.empty"))?;

        let (mut above, mut numbers): (Vec<&[u8]>, Vec<&[u8]>) = Default::default();
        while let Some(line) = rest.next() {
            if model.is_numbers(line, !numbers.is_empty())
                || matches!(numbers[..], [] | [b"1"]) && model.is_size(line, rest.clone())?
            {
                numbers.push(line);
            } else if model.is_like(line) {
                break;
            }
            above.push(line);
        }
        let next_line = |at| at + lines(&text[at..]).next().map_or(0, <[u8]>::len) + 1;
        let from = above.last().map_or(0, |line| next_line(sheet.end(line)).min(text.len()));
        let has_size = !numbers.is_empty();
        let is_numbers =
            |line| model.is_numbers(line, has_size) && (has_size || !model.is_cells(line));
        let upwards = text[from..]
            .rsplit(|&byte| byte == b'\n')
            .filter(|line| !alphabet.trim(line).is_empty());
        let is_remark = |line: &&'a [u8]| {
            is_numbers(alphabet.trim(line)) || !model.is_like(alphabet.trim(line))
        };
        let mut below = Vec::from_iter(upwards.take(MOST_REMARKS).take_while(is_remark));
        // Odd signs right below the grid may be all that a row of spaces shows.
        let opens_footer = |it| alphabet.signs(it).has_word || is_numbers(it) || is_rule(it);
        below.truncate(
            below.iter().rposition(|it| opens_footer(alphabet.trim(it))).map_or(0, |at| at + 1),
        );
        let to = below.last().map_or(text.len(), |line| sheet.offset(line));

        let title = above.iter().find(|line| !numbers.contains(line) && !line.contains(&b'='));
        let shown = |line| quote(&sheet.text(alphabet.trim(line)));
        let title = title.map(|it| say!("note.title", title = shown(it)));
        let notes =
            title.into_iter().chain(below.last().map(|it| say!("note.footer", footer = shown(it))));
        numbers.extend(below.iter().rev().map(|it| alphabet.trim(it)).filter(|it| is_numbers(it)));
        let (size, bare_ends) = header::of_numbers(&numbers, sheet);
        let ends = [header::named_ends([&text[..from], &text[to..]], sheet), bare_ends].concat();
        Ok(Self { lines: &text[from..to], listed: Vec::new(), size, ends, notes: notes.collect() })
    }

    /// A Moving AI map, if the sheet opens as one does.
    pub fn of_moving_ai(sheet: &'a Sheet) -> Result<Option<Self>> {
        let mut header = lines(&sheet.bytes).map(<[u8]>::trim_ascii).filter(|it| !it.is_empty());
        let Some(kind) = header.next().filter(|line| line.starts_with(b"type octile")) else {
            return Ok(None);
        };
        let header: Vec<&[u8]> = header.take(3).collect();
        let side = |name: &[u8]| {
            header.iter().find_map(|it| header::number(sheet.text(it.strip_prefix(name)?).trim()))
        };
        let (Some(height), Some(width), &[text, _, map @ b"map"]) =
            (side(b"height"), side(b"width"), &header[..])
        else {
            return Err(sheet.error(kind, say!("reader.map-header")));
        };
        let size = Some(Size { text, sides: [height, width], is_ordered: true });
        Ok(Some(Self { lines: &sheet.bytes[sheet.end(map)..], size, ..Self::default() }))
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
    fn of(
        lines: impl Iterator<Item = &'a [u8]> + Clone,
        alphabet: &'b Alphabet<'a>,
    ) -> Option<Self> {
        let mut top = lines.take(MOST_REMARKS + 1);
        let clear = Vec::from_iter(top.clone().filter(|line| alphabet.is_row(line)).take(SAMPLE));
        // The first rows of a narrow matrix may be a size and the ends, and so may the last.
        let rows = clear.iter().filter(|line| header::numbers(line, alphabet.sheet).is_none());
        let row = rows.min_by_key(|row| !row.iter().any(|&byte| alphabet.is_floor_or_wall(byte)));
        let row = row.or(clear.get(clear.len() / 2)).copied();
        let wordless = || top.clone().find(|line| !alphabet.signs(line).has_word);
        Some(Self { row: row.or_else(wordless).or_else(|| top.next())?, alphabet })
    }

    fn fields(&self, line: &[u8]) -> usize {
        self.alphabet.fields(line).count()
    }

    /// Whether `line` is a row, though perhaps one with a typo.
    fn is_like(&self, line: &[u8]) -> bool {
        let (row, alphabet) = (self.row, self.alphabet);
        if line == row || alphabet.is_row(line) {
            return true;
        }
        let Signs { has_word, cells, shown, .. } = alphabet.signs(line);
        // As in `0 NaN 1`, or `True in False`, where most fields are those of a row.
        let is_shared = |word: &&[u8]| alphabet.fields(row).take(SAMPLE).any(|it| it == *word);
        let shared = alphabet.fields(line).take(3).filter(is_shared).count();
        let shares_sign = shared > 0 && alphabet.is_wordy(row)
            || shared > 1 && self.fields(line) == self.fields(row)
            || line.len() == row.len() && line.contains(&row[0]) && !alphabet.is_row(row);
        let is_as_wide = match self.fields(line) == self.fields(row) {
            true => line.len() == row.len() || self.fields(row) > 1,
            // Only in a grid of symbols may a space be a cell.
            false => line.len() == row.len() && !row[0].is_ascii_digit(),
        };
        let is_alike = is_as_wide && cells > 0 && (2 * cells >= shown || !has_word);
        // As in `maze = """#####`, where the first row shares its line with something else.
        let tail = line.rsplit(|byte| b":=\"".contains(byte)).next().unwrap_or(line).trim_ascii();
        let ends_in_row = tail.len() == row.len().max(3) && self.fields(tail) == self.fields(row);
        // As in `top 0 1 0 0` or `0100 <- top`, where most of a row stands beside some words.
        let count = |part: &[u8]| part.iter().filter(|&&it| alphabet.is_floor_or_wall(it)).count();
        let longest = line.split(|&byte| alphabet.class(byte) == Class::Other).map(count).max();
        let holds_row = longest.is_some_and(|cells| cells >= 4 && cells + 1 >= count(row));
        shares_sign || is_alike || holds_row || ends_in_row && alphabet.is_row(tail)
    }

    /// Whether `line` has only what a row of this grid could have.
    fn is_cells(&self, line: &[u8]) -> bool {
        let (alphabet, is_weighted) = (self.alphabet, self.alphabet.options.weights.is_some());
        line.iter().all(|&byte| alphabet.class(byte) != Class::Other)
            && (is_weighted
                || self.fields(line) == 1
                || alphabet.fields(line).all(|it| it.len() == 1))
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
        let is_header =
            numbers.len() > 2 && numbers.windows(2).all(|it| it[0].wrapping_add(1) == it[1]);
        let is_short_row = is_header
            || is_cells
                && (numbers.len() > 2
                    || is_rule(line) && line.len() > 3
                    || numbers.contains(&0) && !has_size);
        line.iter().any(|&byte| !byte.is_ascii_digit() && alphabet.class(byte) == Class::Other)
            || if self.has_digits() {
                !is_alike && !is_short_row
            } else {
                !is_alike || !is_cells || line == b"1"
            }
    }

    /// Whether `line`, spelled like a row, is yet right about the size of the rows `below` it.
    fn is_size(&self, line: &[u8], below: impl Iterator<Item = &'a [u8]>) -> Result<bool> {
        let sheet = self.alphabet.sheet;
        let Some(size) = header::of_numbers(&[line], sheet).0 else { return Ok(false) };
        let fields = self.fields(line);
        let (width, [first, second]) = (if fields == 1 { line.len() } else { fields }, size.sides);
        let is_right = fields <= 2
            && size.sides.contains(&width)
            && size.width_for(below.count()) == Some(width);
        match is_right && self.is_cells(line) && self.has_digits() {
            true => Err(sheet.error(line, say!("reader.size-or-row", first, second))),
            false => Ok(is_right),
        }
    }
}
