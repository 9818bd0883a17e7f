//! Rows of text to cells.

use super::alphabet::{Class, usual_role};
use super::shape::{Shape, Spelling};
use super::{blanks::wide_cells, sheet::FIRST_WORD};
use crate::maze::read::cells::{Cells, Origin};
use crate::maze::read::{Role, Symbol, error::Result, symbol::whole};
use crate::{Point, maze::check_size, say};

/// The weight of a cell that shows no number.
const PLAIN_WEIGHT: u16 = 1;

/// The symbol of the weights above 9, and that of the words for which no byte is left.
const LARGE: u8 = FIRST_WORD;
const OTHER_WORDS: u8 = FIRST_WORD + 1;

pub fn cells<'a>(shape: &'a Shape<'a>) -> Result<Cells<'a>> {
    let (sheet, options) = (shape.alphabet.sheet, shape.alphabet.options);
    let name = |character: char| {
        let has_number = character.is_ascii_digit();
        Symbol { has_number, ..Symbol::new(character, usual_role(character, options)) }
    };
    let mut names = Vec::from_iter((0..FIRST_WORD).map(|byte| name(sheet.character(byte))));
    names.extend([Symbol { text: "10+".into(), ..name('0') }, name('…')]);
    let height = shape.rows().count();
    check_size(height, shape.width)?;
    let ids = Vec::with_capacity(height * shape.width);
    let mut cells = Cells::new(Origin::Text, ids, shape.width, names);
    cells.locate = Box::new(|cell| Some(sheet.place(text_of(cell, shape)?)));
    cells.notes.clone_from(&shape.notes);

    let named = Role::ALL.iter().flat_map(|&role| options.named(role, |_| true));
    let named = named.filter_map(|symbol| symbol.parse::<u16>().ok()).collect();
    let mut reader = Reader { shape, cells, named, words: Vec::new(), margin: None };
    for row in shape.rows() {
        reader.push_row(row)?;
    }
    Ok(reader.cells)
}

/// The text at which `cell` begins.
fn text_of<'a>(cell: Point, shape: &Shape<'a>) -> Option<&'a [u8]> {
    let row = shape.rows().nth(cell.row)?;
    match shape.spelling {
        Spelling::Separated => shape.alphabet.fields(row).nth(cell.col),
        Spelling::Sparse(delimiter) => row.split(|&byte| byte == delimiter).nth(cell.col),
        Spelling::Packed => shape.alphabet.trim(row).get(cell.col..),
        Spelling::Spacious { indent, stride } => row.get(indent + stride * cell.col..),
        Spelling::Wide { indent } => wide_cells(row.get(indent..)?).nth(cell.col),
    }
}

struct Reader<'a> {
    shape: &'a Shape<'a>,
    cells: Cells<'a>,
    /// The numbers that the options give a role.
    named: Vec<u16>,
    /// Each way in which a symbol of several characters has been written, and its byte.
    words: Vec<(&'a [u8], u8)>,
    /// How many empty columns stand to the left of the first row.
    margin: Option<usize>,
}

impl<'a> Reader<'a> {
    fn push_row(&mut self, row: &'a [u8]) -> Result<()> {
        let Shape { alphabet, spelling, width, .. } = *self.shape;
        let (before, ids) = (self.cells.ids.len(), &mut self.cells.ids);
        match spelling {
            Spelling::Separated => self.push_separated(row)?,
            Spelling::Sparse(delimiter) => {
                let fields = row.split(|&byte| byte == delimiter).map(|it| alphabet.trim(it));
                fields.for_each(|field| self.push(if field.is_empty() { b" " } else { field }));
            }
            Spelling::Packed => ids.extend_from_slice(alphabet.trim(row)),
            Spelling::Spacious { indent, stride } => {
                let shown = alphabet.trim_end(row).get(indent..).unwrap_or_default();
                match stride {
                    1 => ids.extend_from_slice(shown),
                    _ => ids.extend(shown.chunks(stride).filter_map(|cell| cell.iter().max())),
                }
                ids.resize(before + width, b' ');
            }
            Spelling::Wide { indent } => {
                let shown = alphabet.trim_end(row).get(indent..).unwrap_or_default();
                ids.extend(wide_cells(shown).map(|cell| cell[0]));
                ids.resize(ids.len().max(before + width), b' ');
            }
        }
        let Cells { ids, weights, .. } = &mut self.cells;
        if alphabet.options.weights.is_some() {
            let weight =
                |&id: &u8| if id.is_ascii_digit() { u16::from(id - b'0') } else { PLAIN_WEIGHT };
            weights.extend(ids[weights.len()..].iter().map(weight));
        }
        let found = ids.len() - before;
        let end = || &row[alphabet.trim_end(row).len()..];
        let extra = || text_of(Point::new(before / width, width), self.shape).unwrap_or_else(end);
        match spelling == Spelling::Packed && ids[before..].contains(&b' ') {
            true => Err(alphabet.sheet.error(row, say!("reader.stray-space"))),
            false if found == width => Ok(()),
            false => Err(alphabet.sheet.error(extra(), say!("reader.row-length", found, width))),
        }
    }

    /// Refuses an empty cell, which would shift the rest of its row to the left.
    fn push_separated(&mut self, row: &'a [u8]) -> Result<()> {
        let (alphabet, mut rest) = (self.shape.alphabet, row);
        for (index, field) in alphabet.fields(row).enumerate() {
            let gap = &rest[..alphabet.sheet.offset(field) - alphabet.sheet.offset(rest)];
            let ended = gap.iter().filter(|byte| matches!(byte, b',' | b';')).count();
            // Empty columns left of every row are a margin, and code may put its commas anywhere.
            let is_shifted = match index {
                0 => !self.shape.layout.is_source && ended != *self.margin.get_or_insert(ended),
                _ => ended > 1,
            };
            if is_shifted {
                return Err(alphabet.sheet.error(gap, say!("reader.empty-cell")));
            }
            self.push(field);
            rest = &rest[gap.len() + field.len()..];
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, field: &'a [u8]) {
        let id = match field {
            _ if self.shape.alphabet.options.weights.is_some() => self.push_weight(field),
            [id] => *id,
            _ => self.word(field),
        };
        self.cells.ids.push(id);
    }

    /// Keeps the weight of a cell such as `12`, `#` or `S3`, and returns its symbol.
    fn push_weight(&mut self, field: &'a [u8]) -> u8 {
        let alphabet = self.shape.alphabet;
        let is_sign = |id: u8| alphabet.class(id) != Class::Other && !b".-0123456789".contains(&id);
        let (id, value) = match (weight(field), field) {
            (Some(small @ ..=9), _) => (b'0' + small as u8, Some(small)),
            (Some(large), _) if !self.named.contains(&large) => (LARGE, Some(large)),
            (_, &[id]) => (id, None),
            (_, [id, rest @ ..]) if is_sign(*id) && weight(rest).is_some() => (*id, weight(rest)),
            (named, _) => (self.word(field), named),
        };
        self.cells.names[usize::from(id)].has_number |= value.is_some();
        self.cells.weights.push(value.unwrap_or(PLAIN_WEIGHT));
        id
    }

    /// The byte for a word or a number. NumPy's and spreadsheets' `1.0` and `1.0e+00` are `1`.
    fn word(&mut self, field: &'a [u8]) -> u8 {
        if let Some(&(_, id)) = self.words.iter().find(|word| word.0 == field) {
            return id;
        } else if self.words.len() == usize::from(u8::MAX - OTHER_WORDS) {
            return weight(field).filter(|&it| it <= 1).map_or(OTHER_WORDS, |it| b'0' + it as u8);
        }
        let (text, names) = (self.shape.alphabet.sheet.text(field), &mut self.cells.names);
        let number = whole(&text).filter(|_| text.contains(['.', 'e', 'E']));
        let text = number.map_or(text, |number| number.to_string());
        let id = names.iter().position(|name| name.text == text).unwrap_or_else(|| {
            names.push(Symbol::new(text, None));
            names.len() - 1
        });
        self.words.push((field, id as u8));
        id as u8
    }
}

/// A whole number from 0 to 65,535.
#[inline]
fn weight(field: &[u8]) -> Option<u16> {
    if let [digit @ b'0'..=b'9'] = field {
        return Some(u16::from(digit - b'0'));
    }
    let text =
        str::from_utf8(field).ok().filter(|_| field.first().is_some_and(u8::is_ascii_digit))?;
    text.parse().ok().or_else(|| whole(text)?.try_into().ok())
}
