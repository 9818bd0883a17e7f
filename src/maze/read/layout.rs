//! Which lines are rows, and which are a title or a size.

use super::header::{Size, number};
use super::legend::{Kind, Legend};
use super::{ReadError, sheet::Sheet, sheet::lines};

/// The most lines, blank ones aside, that may stand above a grid.
const MAX_HEADER: usize = 1000;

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
        let mut rest = lines(text).map(|line| legend.trim(line)).filter(|line| !line.is_empty());
        let (mut titles, mut size, mut first_row) = (Vec::new(), None, None);
        while let Some(line) = rest.next().filter(|_| titles.len() < MAX_HEADER) {
            if size.is_none() {
                size = size_line(line, rest.clone(), sheet, legend)?;
                if size.is_some() {
                    continue;
                }
            }
            if Signs::of(line, sheet, legend).is_row() {
                first_row = Some(line);
                break;
            }
            titles.push(line);
        }
        // With no clear row, begin at the likeliest, so that the error points into it.
        let wordless = titles.iter().find(|line| !Signs::of(line, sheet, legend).has_word);
        let model = first_row.or(wordless.or(titles.first()).copied());
        let model = model.ok_or_else(|| ReadError::new("there is no maze here: it is empty"))?;
        let mistyped = titles.iter().find(|line| is_mistyped_row(line, model, sheet, legend));
        let top =
            mistyped.map_or(sheet.offset(model), |row| sheet.offset(row).min(sheet.offset(model)));

        titles.retain(|title| sheet.offset(title) < top);
        let size = size.filter(|size| sheet.offset(size.text) < top);
        let header = titles.iter().copied().chain(size.map(|size| size.text));
        let header_end = header.map(|line| sheet.end(line)).max();
        let from =
            header_end.map_or(0, |end| end + lines(&text[end..]).next().map_or(0, <[u8]>::len));
        let mut layout = Self { size, ..Self::new(sheet, from, text.len()) };
        if let Some(title) = titles.first() {
            let line = sheet.place(model).line;
            layout
                .notes
                .push(format!("the grid begins on line {line}, below {}", sheet.quote(title)));
        }
        Ok(layout)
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
    let is_cells = line.iter().all(|&byte| legend.kind(byte) != Kind::Stray);
    let Some(next) = below.next() else {
        return if is_cells { Ok(None) } else { size.check_limit(sheet).map(|()| None) };
    };
    let fields = legend.fields(line).count();
    let is_like_next =
        fields == legend.fields(next).count() && (fields > 1 || line.len() == next.len());
    // `2 2` above two columns is a size when 2 is no cell. `19111` above `19191` is a bad row.
    let width = if fields > 1 { fields } else { line.len() };
    if !is_like_next {
        return Ok(Some(size));
    }
    let could_fit = size.sides.contains(&width);
    if !could_fit || size.width_for(1 + below.count()) != Some(width) {
        return Ok(None);
    }
    let has_long_field = fields > 1 && legend.fields(line).any(|field| field.len() > 1);
    if !is_cells || legend.weights.is_none() && (has_long_field || !next[0].is_ascii_digit()) {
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

/// What tells a row from a title.
pub struct Signs {
    /// Three letters together, or two Chinese characters.
    has_word: bool,
    /// More than half of what shows is cells, or all of it is digits.
    pub is_mostly_cells: bool,
}

impl Signs {
    pub fn of(line: &[u8], sheet: &Sheet, legend: &Legend) -> Self {
        let line = &line[..line.len().min(1000)];
        let letters = |&byte: &u8| match sheet.character(byte) {
            _ if legend.is_floor_or_wall(byte) => 0,
            'a'..='z' | 'A'..='Z' => 1,
            // From here up are the scripts of East Asia, and the mark of a byte that is not UTF-8.
            '\u{3040}'.. => 2,
            '\u{c0}'..='\u{1fff}' => 1,
            _ => 0,
        };
        let mut runs = line.split(|byte| letters(byte) == 0);
        let has_word = runs.any(|run| run.iter().map(letters).sum::<usize>() >= 3);
        let shown = line.iter().copied().filter(|&byte| !legend.is_separator(byte));
        let is_cell = |&byte: &u8| {
            legend.is_floor_or_wall(byte) || !has_word && legend.kind(byte) == Kind::Marker
        };
        let is_mostly_cells = 2 * shown.clone().filter(is_cell).count() > shown.clone().count()
            || shown.clone().all(|byte| byte.is_ascii_digit());
        Self { has_word, is_mostly_cells }
    }

    pub fn is_row(&self) -> bool {
        self.is_mostly_cells && !self.has_word
    }
}

/// Whether `line`, which is not clearly a row, is too like the row `model` to pass as a title.
fn is_mistyped_row(line: &[u8], model: &[u8], sheet: &Sheet, legend: &Legend) -> bool {
    let fields = |row| legend.fields(row).count();
    let is_as_wide = |row: &[u8]| row.len() == model.len();
    let has_as_many = fields(model) > 1 && fields(line) == fields(model);
    let is_cell = |&byte: &u8| legend.is_floor_or_wall(byte) || legend.kind(byte) == Kind::Marker;
    let signs = Signs::of(line, sheet, legend);
    let is_alike = (is_as_wide(line) || has_as_many) && line.iter().any(is_cell);

    // As in `maze = """#####`, where the first row shares a line with something else.
    let tail = line.rsplit(|&byte| b":=\"".contains(&byte)).next().unwrap_or(line).trim_ascii();
    let ends_in_row = is_as_wide(tail)
        && tail.iter().all(|byte| is_cell(byte) || legend.is_separator(*byte))
        && fields(tail) == fields(model)
        && Signs::of(tail, sheet, legend).is_row();
    is_alike && (signs.is_mostly_cells || !signs.has_word) || ends_in_row
}
