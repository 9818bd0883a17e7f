//! Scanning a word at a time: the maze as bits, laid out once for each straight direction.

use std::ops::Range;

use super::ways::{ahead, legs, parts};
use crate::chapters::fast::bits::pack;
use crate::{Direction, Grid, Point};

/// The bytes that a scan reads at once.
const WORD: usize = 8;

/// The bytes of wall beyond the solid first and last lines, into which a read may run.
const MARGIN: usize = 2 * WORD;

/// Which open cells end a scan.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StopAt {
    /// Those where a wall beside the scan has just ended.
    JumpPoints,
    /// Those where one is about to begin, too.
    Corners,
}

/// A [`Lane`] for each of [`Direction::STRAIGHT`].
#[derive(Debug)]
pub struct Lanes([Lane; 4]);

impl Lanes {
    pub fn new(open: &Grid<bool>, stop_at: StopAt) -> Self {
        let (right, down) = (Plane::of_rows(open), Plane::of_columns(open));
        let (left, up) = (right.mirrored(), down.mirrored());
        Self([right, down, left, up].map(|plane| Lane::new(plane, stop_at)))
    }

    /// The lane of a straight direction.
    #[inline]
    pub fn going(&self, way: Direction) -> &Lane {
        &self.0[way as usize]
    }

    /// Where a straight scan ends, and whether at a stop or the `goal`. If not, a wall is next.
    #[inline]
    pub fn scan(&self, from: Point, way: Direction, goal: Point) -> (Point, bool) {
        let (moves, is_open) = self.going(way).scan(from);
        let moves = moves - usize::from(!is_open);
        if from.direction_to(goal) == Some(way) && legs(from, goal).1 <= moves {
            return (goal, true);
        }
        (ahead(from, way, moves), is_open)
    }

    /// How many moves this `way` can be made `from` an open cell before a wall is in the way.
    #[inline]
    pub fn room(&self, from: Point, way: Direction) -> usize {
        let Some([across, along]) = parts(way) else { return self.going(way).room(from) };
        // In this lane a diagonal move goes one line over and one bit on. It needs two cells open
        // in the line that it leaves, and the same two in the next.
        let plane = &self.going(across).plane;
        let next_line = along.offset().0 * plane.down;
        let bits_from = |place: usize| word(&plane.open, place / 8) >> (place % 8);
        let (mut place, mut moves) = (plane.place(from), 0);
        let mut this_line = bits_from(place);
        loop {
            place = place.wrapping_add_signed(next_line);
            let next = bits_from(place);
            if this_line & next & 0b11 != 0b11 {
                return moves;
            }
            (this_line, place, moves) = (next >> 1, place + 1, moves + 1);
        }
    }
}

/// The maze as it looks to a scan in one direction: the next cell is always the next bit.
#[derive(Debug)]
pub struct Lane {
    plane: Plane,
    /// Set for each wall, and for each open cell that ends a scan.
    stops: Vec<u8>,
}

impl Lane {
    /// The lane that goes right, alone.
    pub fn rightward(open: &Grid<bool>, stop_at: StopAt) -> Self {
        Self::new(Plane::of_rows(open), stop_at)
    }

    fn new(plane: Plane, stop_at: StopAt) -> Self {
        // A wall ends where the cell beside is open and the one behind that is not.
        let mut stops = vec![u8::MAX; plane.open.len()];
        for byte in plane.inside().step_by(WORD) {
            let [behind, here, ahead] = plane.shifted(byte);
            let mut found = !here;
            for side in [byte - plane.line, byte + plane.line] {
                let [behind_beside, beside, ahead_beside] = plane.shifted(side);
                found |= beside & behind & !behind_beside;
                if stop_at == StopAt::Corners {
                    found |= beside & ahead & !ahead_beside;
                }
            }
            stops[byte..byte + WORD].copy_from_slice(&found.to_le_bytes());
        }
        Self { plane, stops }
    }

    /// How many moves take a scan `from` a cell to its stop, and whether that stop is open.
    #[inline]
    pub fn scan(&self, from: Point) -> (usize, bool) {
        let from = self.plane.place(from);
        let stop = next_set(from, |byte| word(&self.stops, byte));
        (stop - from, is_set(&self.plane.open, stop))
    }

    fn room(&self, from: Point) -> usize {
        let from = self.plane.place(from);
        next_set(from, |byte| !word(&self.plane.open, byte)) - from - 1
    }

    /// Of the 64 cells that begin with `first`, the open ones where a scan would stop.
    pub fn open_stops(&self, first: Point) -> u64 {
        let byte = self.plane.place(first) / 8;
        word(&self.stops, byte) & word(&self.plane.open, byte)
    }

    /// Whether a scan would stop at `cell`.
    #[inline]
    pub fn stops_at(&self, cell: Point) -> bool {
        is_set(&self.stops, self.plane.place(cell))
    }
}

/// A bit for each cell, line after line. Walls pad each line, and fill a margin before the first
/// and after the last, so that no scan needs to look for the edge.
#[derive(Debug)]
struct Plane {
    open: Vec<u8>,
    /// The bytes from one line to the next.
    line: usize,
    /// The bit of the cell (0, 0), and what a move down and a move right add to it.
    origin: isize,
    down: isize,
    right: isize,
}

impl Plane {
    /// All wall, with a line for each of so many rows.
    fn solid(rows: usize, columns: usize) -> Self {
        let line = columns / 8 + 1;
        let margin = line + MARGIN;
        let open = vec![0; margin + rows * line + margin];
        Self { open, line, origin: 8 * margin as isize, down: 8 * line as isize, right: 1 }
    }

    /// The bytes between the margins.
    fn inside(&self) -> Range<usize> {
        self.line + MARGIN..self.open.len() - self.line - MARGIN
    }

    fn lines_mut(&mut self) -> impl Iterator<Item = &mut [u8]> {
        let inside = self.inside();
        self.open[inside].chunks_exact_mut(self.line)
    }

    /// For the 64 cells that begin at `byte`: whether the cell before each is open, whether it
    /// is itself, and whether the cell after it is.
    #[inline]
    fn shifted(&self, byte: usize) -> [u64; 3] {
        let (before, after) = (u64::from(self.open[byte - 1]), u64::from(self.open[byte + WORD]));
        let here = word(&self.open, byte);
        [here << 1 | before >> 7, here, here >> 1 | after << 63]
    }

    fn of_rows(open: &Grid<bool>) -> Self {
        let mut plane = Self::solid(open.height(), open.width());
        for (line, row) in plane.lines_mut().zip(open.rows()) {
            line.iter_mut().zip(pack(row)).for_each(|(byte, cells)| *byte = cells as u8);
        }
        plane
    }

    /// Eight rows at a time give each column its next byte.
    fn of_columns(open: &Grid<bool>) -> Self {
        let mut plane = Self::solid(open.width(), open.height());
        let mut bytes = vec![0; open.width()];
        for (band, cells) in open.cells().chunks(8 * open.width()).enumerate() {
            bytes.fill(0);
            for row in cells.chunks(open.width()).rev() {
                let columns = bytes.iter_mut().zip(row);
                columns.for_each(|(byte, &cell)| *byte = *byte << 1 | u8::from(cell));
            }
            plane.lines_mut().zip(&bytes).for_each(|(line, &byte)| line[band] = byte);
        }
        Self { down: plane.right, right: plane.down, ..plane }
    }

    /// The same bits from last to first.
    fn mirrored(&self) -> Self {
        let open: Vec<u8> = self.open.iter().rev().map(|byte| byte.reverse_bits()).collect();
        let origin = 8 * open.len() as isize - 1 - self.origin;
        Self { open, line: self.line, origin, down: -self.down, right: -self.right }
    }

    #[inline]
    fn place(&self, cell: Point) -> usize {
        (self.origin + cell.row as isize * self.down + cell.col as isize * self.right) as usize
    }
}

/// The first set bit after `place`, among bits that `word_at` reads 64 at a time.
#[inline]
fn next_set(place: usize, word_at: impl Fn(usize) -> u64) -> usize {
    let mut ahead = place + 1;
    let mut bits = word_at(ahead / 8) >> (ahead % 8);
    while bits == 0 {
        ahead = (ahead / 8 + WORD) * 8;
        bits = word_at(ahead / 8);
    }
    ahead + bits.trailing_zeros() as usize
}

#[inline]
fn is_set(bits: &[u8], place: usize) -> bool {
    bits[place / 8] >> (place % 8) & 1 == 1
}

/// The 64 bits that begin at this `byte`.
#[inline]
fn word(bits: &[u8], byte: usize) -> u64 {
    u64::from_le_bytes(bits[byte..byte + WORD].try_into().expect("the slice is a word long"))
}
