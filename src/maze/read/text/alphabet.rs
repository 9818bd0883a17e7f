//! Which characters could be cells, and which stand between them.

use std::{array, iter};

use super::sheet::Sheet;
use crate::maze::read::{Options, Role};

/// How many rows are enough to show how all of them are written.
pub const SAMPLE: usize = 16;

/// How many lines may stand above a grid, or below it.
pub const MOST_REMARKS: usize = 1000;

/// What a spreadsheet puts between cells.
pub const DELIMITERS: &[u8] = b",;\t";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Wall,
    Floor,
    /// It stands in the rows, but its role is still to be found.
    Learned,
    /// A start or a goal.
    Marker,
    /// It stands between cells. A space is one of these, except in a packed row.
    Separator,
    Other,
}

#[derive(Clone)]
pub struct Alphabet<'a> {
    pub sheet: &'a Sheet,
    pub options: &'a Options,
    pub classes: [Class; 256],
    /// The learned symbols that have several characters, such as `-1` and `True`.
    pub words: Vec<&'a [u8]>,
}

/// The meaning that a character has by custom.
pub fn usual_role(character: char, options: &Options) -> Option<Role> {
    match character {
        '0'..='9' if options.weights.is_some() => Some(Role::Floor),
        '1' if options.wall.is_some() => Some(Role::Floor),
        '#' | '%' | '█' | '1' if options.wall.is_none() => Some(Role::Wall),
        '.' | '0' | ' ' => Some(Role::Floor),
        'S' | 'A' | 'P' | 's' | 'a' | 'p' => Some(Role::Start),
        'G' | 'E' | 'F' | 'B' | 'g' | 'e' | 'f' | 'b' => Some(Role::Goal),
        _ => None,
    }
}

impl<'a> Alphabet<'a> {
    /// The usual characters, and those that the options name.
    pub fn new(sheet: &'a Sheet, options: &'a Options) -> Self {
        let class = |role| [Class::Wall, Class::Floor, Class::Marker, Class::Marker][role as usize];
        let mut classes = array::from_fn(|byte| match sheet.character(byte as u8) {
            ' ' | '\t' | '\n' | ',' | ';' | '"' | '\'' => Class::Separator,
            other => usual_role(other, options).map_or(Class::Other, class),
        });
        for role in Role::ALL {
            let named = options
                .named(role, |it| it.len() > 2 && it.bytes().all(|it| it.is_ascii_alphanumeric()));
            let bytes = named.iter().filter_map(|symbol| sheet.find(symbol.parse().ok()?));
            bytes.filter(|&it| it != b' ').for_each(|it| classes[usize::from(it)] = class(role));
        }
        Self { sheet, options, classes, words: Vec::new() }
    }

    #[inline]
    pub fn class(&self, byte: u8) -> Class {
        self.classes[usize::from(byte)]
    }

    pub fn is_floor_or_wall(&self, byte: u8) -> bool {
        matches!(self.class(byte), Class::Floor | Class::Wall | Class::Learned)
    }

    pub fn may_be_wall(&self, byte: u8) -> bool {
        matches!(self.class(byte), Class::Wall | Class::Learned)
    }

    #[inline]
    pub fn is_separator(&self, byte: u8) -> bool {
        self.class(byte) == Class::Separator
    }

    pub fn is_known(&self, text: &[u8]) -> bool {
        text.iter().all(|&byte| self.class(byte) != Class::Other)
    }

    /// `row` without the separators at its ends. Nothing is left of a blank row.
    pub fn trim<'b>(&self, row: &'b [u8]) -> &'b [u8] {
        let row = self.trim_end(row);
        &row[row.iter().take_while(|&&byte| self.is_separator(byte)).count()..]
    }

    pub fn trim_end<'b>(&self, row: &'b [u8]) -> &'b [u8] {
        &row[..row.len() - row.iter().rev().take_while(|&&byte| self.is_separator(byte)).count()]
    }

    /// What stands between the separators of `row`. Quotes may hold a separator, as in `' '`.
    pub fn fields<'b>(&self, mut row: &'b [u8]) -> impl Iterator<Item = &'b [u8]> + Clone {
        iter::from_fn(move || {
            loop {
                let (&first, rest) = row.split_first()?;
                if !self.is_separator(first) {
                    let length = row.iter().take_while(|&&byte| !self.is_separator(byte)).count();
                    return row.split_off(..length);
                }
                row = rest;
                if let Some(quoted) = quoted(first, rest) {
                    row = &rest[quoted.len() + 1..];
                    let field = if quoted == b" " { quoted } else { self.trim(quoted) };
                    if !field.is_empty() {
                        return Some(field);
                    }
                }
            }
        })
    }
}

/// If `first` opens a string that closes on the same line of `rest`, what the string holds.
#[inline]
pub fn quoted(first: u8, rest: &[u8]) -> Option<&[u8]> {
    let rest = matches!(first, b'"' | b'\'').then_some(rest)?;
    let end = rest.iter().position(|&byte| byte == first || byte == b'\n')?;
    (rest[end] == first).then(|| &rest[..end])
}
