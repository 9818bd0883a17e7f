//! Which lines are rows, and which are a title or a size.

use super::header::{Size, number};
use super::legend::{Kind, Legend};
use super::title::{Signs, is_mistyped_row};
use super::{ReadError, sheet::Sheet, sheet::lines};

/// The most titles that may stand above a grid.
const MAX_TITLES: usize = 1000;

/// The rows of a maze, and what was found around them.
pub struct Layout<'a> {
    pub sheet: &'a Sheet,
    /// Text in which each line is a row, or blank.
    pub lines: &'a [u8],
    /// Rows that were cut out of source code. Their ends are exact.
    pub listed: Vec<&'a [u8]>,
    /// The text before the rows, and the text after them.
    pub around: [&'a [u8]; 2],
    pub size: Option<Size<'a>>,
    /// What the user should be told about how the rows were found.
    pub notes: Vec<String>,
}

impl<'a> Layout<'a> {
    /// The lines of `sheet` from byte `from` to byte `to`.
    pub fn new(sheet: &'a Sheet, from: usize, to: usize) -> Self {
        let (lines, around) = (&sheet.bytes[from..to], [&sheet.bytes[..from], &sheet.bytes[to..]]);
        Self { sheet, lines, listed: Vec::new(), around, size: None, notes: Vec::new() }
    }

    pub fn rows(&self) -> impl Iterator<Item = &'a [u8]> + Clone {
        lines(self.lines).chain(self.listed.iter().copied())
    }

    pub fn is_source(&self) -> bool {
        !self.listed.is_empty()
    }

    /// A Moving AI map, if the sheet opens as one does.
    pub fn of_moving_ai(sheet: &'a Sheet) -> Result<Option<Self>, ReadError> {
        let mut header = lines(&sheet.bytes).map(<[u8]>::trim_ascii).filter(|it| !it.is_empty());
        let Some(kind) = header.next().filter(|line| line.starts_with(b"type octile")) else {
            return Ok(None);
        };
        let header: Vec<&[u8]> = header.take(3).collect();
        let side = |name: &str| {
            let value =
                |line: &&[u8]| number(sheet.text(line.strip_prefix(name.as_bytes())?).trim());
            header.iter().find_map(value)
        };
        let (Some(height), Some(width), &[text, _, map @ b"map"]) =
            (side("height"), side("width"), &header[..])
        else {
            return Err(sheet.error(kind, "a Moving AI map goes on: `height H`, `width W`, `map`"));
        };
        let size = Some(Size { text, sides: [height, width], is_ordered: true });
        Ok(Some(Self { size, ..Self::new(sheet, sheet.end(map), sheet.bytes.len()) }))
    }

    /// A grid with one row a line, below any titles and a size line.
    pub fn of_lines(sheet: &'a Sheet, legend: &Legend) -> Result<Self, ReadError> {
        let text = without_fence(&sheet.bytes);
        let mut top = Top::of(text, sheet, legend)?;
        let first_row = top.settle(sheet, legend)?;
        let above = top.titles.iter().copied().chain(top.size.map(|size| size.text));
        let next_line = |at| at + lines(&text[at..]).next().map_or(0, <[u8]>::len) + 1;
        let from = above.map(|line| sheet.end(line)).max().map_or(0, next_line);
        let mut layout = Self { size: top.size, ..Self::new(sheet, from, text.len()) };
        // A line with `=` in it is a setting or the start of a string, and needs no remark.
        if let Some(title) = top.titles.first().filter(|title| !title.contains(&b'=')) {
            let (line, title) = (sheet.place(first_row).line, sheet.quote(title));
            layout.notes.push(format!("the grid begins on line {line}, below {title}"));
        }
        Ok(layout)
    }
}

/// The lines at the top of a file, down to the first that is clearly a row.
#[derive(Default)]
struct Top<'a> {
    titles: Vec<&'a [u8]>,
    size: Option<Size<'a>>,
    clear_row: Option<&'a [u8]>,
}

impl<'a> Top<'a> {
    fn of(text: &'a [u8], sheet: &Sheet, legend: &Legend) -> Result<Self, ReadError> {
        let mut rest = lines(text).map(|line| legend.trim(line)).filter(|line| !line.is_empty());
        let mut top = Self::default();
        while let Some(line) = rest.next().filter(|_| top.titles.len() <= MAX_TITLES) {
            // Above a size, a `1` is an online judge's count of cases.
            if top.size.is_none_or(|size| size.text == b"1" && legend.fields(line).count() == 2)
                && let Some(size) = size_line(line, rest.clone(), sheet, legend)?
            {
                top.size = Some(size);
            } else if Signs::of(line, sheet, legend).is_row() {
                top.clear_row = Some(line);
                break;
            } else {
                top.titles.push(line);
            }
        }
        Ok(top)
    }

    /// Finds the first row, which may have a typo, and keeps only what stands above it.
    fn settle(&mut self, sheet: &Sheet, legend: &Legend) -> Result<&'a [u8], ReadError> {
        // With no clear row, take the likeliest, so that the error points into it.
        let wordless = self.titles.iter().find(|line| !Signs::of(line, sheet, legend).has_word);
        let Some(model) = self.clear_row.or(wordless.or(self.titles.first()).copied()) else {
            let size = self.size.ok_or(ReadError::new("there is no maze here: it is empty"))?;
            size.check_limit(sheet)?;
            return Err(sheet.error(size.text, "this reads as a size, but no grid follows it"));
        };
        let is_above = |line, row| sheet.end(line) < sheet.offset(row);
        let mut above = self.titles.iter().copied().take_while(|line| is_above(line, model));
        let first = above.find(|line| is_mistyped_row(line, model, sheet, legend)).unwrap_or(model);
        self.titles.retain(|title| is_above(title, first));
        self.size = self.size.filter(|size| is_above(size.text, first));
        Ok(first)
    }
}

/// `text` without what Markdown or DOS may have put at its end.
pub fn without_fence(text: &[u8]) -> &[u8] {
    let ends = [&b"```"[..], b"\x1a"];
    ends.iter().find_map(|end| text.trim_ascii_end().strip_suffix(*end)).unwrap_or(text)
}

/// `line` as a size, unless it is the first of the rows that go on `below` it.
fn size_line<'a>(
    line: &'a [u8],
    mut below: impl Iterator<Item = &'a [u8]>,
    sheet: &Sheet,
    legend: &Legend,
) -> Result<Option<Size<'a>>, ReadError> {
    let Some(size) = Size::of_line(line, sheet) else { return Ok(None) };
    if !line.iter().all(|&byte| byte.is_ascii_digit() || legend.kind(byte) != Kind::Stray) {
        return Ok(Some(size));
    }
    let fields = legend.fields(line).count();
    let is_cells = legend.weights.is_some()
        || line.iter().all(|&byte| legend.kind(byte) != Kind::Stray)
            && (fields == 1 || legend.fields(line).all(|field| field.len() == 1));
    let Some(next) = below.next() else {
        return Ok(Some(size).filter(|_| fields == 2 && !is_cells));
    };
    let is_symbol = |&byte: &u8| legend.is_floor_or_wall(byte) && !byte.is_ascii_digit();
    let is_above_symbols = legend.weights.is_none() && !is_cells && next.iter().any(is_symbol);
    if is_above_symbols
        || fields != legend.fields(next).count()
        || fields == 1 && line.len() != next.len()
    {
        return Ok(Some(size));
    }
    // It is spelled like the row below, so it is a row unless it is right about the size.
    let width = if fields == 1 { line.len() } else { fields };
    if !size.sides.contains(&width) || size.width_for(1 + below.count()) != Some(width) {
        return Ok(None);
    }
    if !is_cells || legend.weights.is_none() && !next.iter().any(u8::is_ascii_digit) {
        return Ok(Some(size));
    }
    let [first, second] = size.sides;
    let message = format!(
        "{} could be the size or the first row; write a size as `{first} x {second}`, \
         or put the true size above a row",
        sheet.quote(line)
    );
    Err(sheet.error(line, message))
}
