//! A grid of symbols that have no roles yet. Text and pictures both become one.

use std::{io::BufRead, iter, iter::zip};

use super::{Place, ReadError, Role, Symbol};
use crate::{Point, words::Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Text,
    MovingAi,
    #[cfg_attr(not(feature = "files"), expect(dead_code))]
    Picture {
        is_ours: bool,
    },
}

/// An end that is given outside the grid.
#[derive(Clone, Copy)]
pub struct Written {
    /// `None` if it is worked out by code.
    pub numbers: Option<[usize; 2]>,
    /// Only in Deng's files is it known which number is which.
    pub is_dengs: bool,
    pub place: Place,
}

impl Written {
    pub fn new(numbers: impl Into<Option<[usize; 2]>>, place: Place) -> Self {
        Self { numbers: numbers.into(), is_dengs: false, place }
    }
}

/// The start and the goal, where they are written.
pub type Ends = [Option<Written>; 2];

pub struct Cells<'a> {
    pub origin: Origin,
    /// A byte for each cell, in reading order. There is at least one row.
    pub ids: Vec<u8>,
    pub width: usize,
    /// What each of those bytes stands for. Nothing is counted yet.
    pub names: Vec<Symbol>,
    /// Empty unless the options ask for weights.
    pub weights: Vec<u16>,
    pub ends: Ends,
    pub notes: Vec<Text>,
    /// Where the file has a cell.
    pub locate: Box<dyn Fn(Point) -> Option<Place> + 'a>,
}

impl Cells<'_> {
    pub fn new(origin: Origin, ids: Vec<u8>, width: usize, names: Vec<Symbol>) -> Self {
        let (weights, ends, notes) = Default::default();
        Self { origin, ids, width, names, weights, ends, notes, locate: Box::new(|_| None) }
    }

    pub fn height(&self) -> usize {
        self.ids.len() / self.width
    }

    pub fn at(&self, cell: Point) -> Option<u8> {
        let is_inside = cell.row < self.height() && cell.col < self.width;
        is_inside.then(|| self.ids[cell.row * self.width + cell.col])
    }

    pub fn written(&self, end: Role) -> Option<Written> {
        self.ends[usize::from(end == Role::Goal)]
    }

    pub fn error(&self, cell: Point, message: Text) -> ReadError {
        ReadError::new((self.locate)(cell), message)
    }

    /// The cells that have the symbol `id`.
    pub fn points_of(&self, id: u8) -> impl Iterator<Item = Point> {
        let mut rest = &self.ids[..];
        iter::from_fn(move || {
            rest.skip_until(id).ok().filter(|&length| length > 0)?;
            let index = self.ids.len() - rest.len() - 1;
            (self.ids[index] == id).then(|| Point::new(index / self.width, index % self.width))
        })
    }

    /// Every symbol with its usual role, the commonest first.
    pub fn symbols(&self) -> Vec<Symbol> {
        let counts = count(&self.ids);
        let symbol = |(id, name): (u8, &Symbol)| {
            let count = counts.iter().map(|counts| counts[usize::from(id)] as usize).sum();
            let first = (count > 0).then(|| self.points_of(id).next())??;
            Some(Symbol { count, first, role: name.usual, id, ..name.clone() })
        };
        let mut symbols = Vec::from_iter((0..=u8::MAX).zip(&self.names).filter_map(symbol));
        symbols.sort_by_key(|symbol| (usize::MAX - symbol.count, symbol.first));
        symbols
    }
}

/// How often each byte occurs, in several tables so that no count waits for the one before it.
fn count(ids: &[u8]) -> [[u32; 256]; 4] {
    let mut counts = [[0; 256]; 4];
    let (middle, sample) = (ids[ids.len() / 2], ids[ids.len() / 2..].iter().take(1 << 16));
    let pair = [middle, sample.copied().find(|&id| id != middle).unwrap_or(!middle)];
    for stretch in ids.chunks(128) {
        // Nearly every stretch is wall and floor alone, which the processor can count in bulk.
        let found = pair.map(|it| stretch.iter().fold(0, |sum: u8, &id| sum + u8::from(id == it)));
        if usize::from(found[0] + found[1]) == stretch.len() {
            zip(pair, found).for_each(|(id, it)| counts[0][usize::from(id)] += u32::from(it));
        } else {
            for group in stretch.chunks(4) {
                zip(&mut counts, group).for_each(|(counts, &id)| counts[usize::from(id)] += 1);
            }
        }
    }
    counts
}

/// Whether a grid is laid out as generators do it: a post where the row and the column are both
/// even, and a room where both are odd.
pub fn is_regular(height: usize, width: usize, is_wall: &dyn Fn(Point) -> bool) -> bool {
    let is_right = |cell: Point| is_wall(cell) == cell.row.is_multiple_of(2);
    let fits = |row| (row % 2..width).step_by(2).all(|col| is_right(Point::new(row, col)));
    height % 2 == 1 && width % 2 == 1 && height.min(width) > 3 && (0..height).all(fits)
}

/// The cells at the edge of a grid, in reading order.
pub fn rim(height: usize, width: usize) -> impl Iterator<Item = Point> + Clone {
    (0..height).flat_map(move |row| {
        let stride = if row == 0 || row + 1 == height { 1 } else { width.max(2) - 1 };
        (0..width).step_by(stride).map(move |col| Point::new(row, col))
    })
}

pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
