//! A picture in a few colours, and where in it the maze is.

use std::ops::Range;

use crate::maze::read::cells::{is_regular, rim};

// The lowest bit is set in a dark colour and the next in a light one. A mark has neither, since
// it may be a dot or a line that keeps to no cell.
pub const DARK: u8 = 0b0001;
pub const PURPLE: u8 = 0b0101;
pub const LIGHT: u8 = 0b0010;
pub const YELLOW: u8 = 0b0110;
pub const ORANGE: u8 = 0b1010;
pub const CYAN: u8 = 0b1110;
pub const PINK: u8 = 0b1_0010;
pub const GREEN: u8 = 0b0100;
pub const RED: u8 = 0b1000;
pub const BLUE: u8 = 0b1100;

/// Whether one colour is dark and the other light.
pub fn contrast(a: u8, b: u8) -> bool {
    (a | b) & 0b11 == 0b11
}

/// Rows and columns.
pub type Area = [Range<usize>; 2];

pub struct Pixels {
    pub colours: Vec<u8>,
    pub width: usize,
    /// Whether it has only a few shades, unlike a photograph or a smoothed drawing.
    pub is_crisp: bool,
}

impl Pixels {
    pub fn whole(&self) -> Area {
        [0..self.colours.len() / self.width, 0..self.width]
    }

    pub fn at(&self, row: usize, col: usize) -> u8 {
        self.colours[row * self.width + col]
    }

    pub fn rows(&self, [rows, cols]: &Area) -> impl Iterator<Item = &[u8]> + Clone {
        let all = self.colours.chunks(self.width).take(rows.end).skip(rows.start);
        all.map(|row| &row[cols.clone()])
    }

    /// Whether all four corners have this `colour`.
    fn has_corners(&self, colour: u8) -> bool {
        let [bottom, right] = self.whole().map(|side| side.end - 1);
        [0, bottom].map(|row| [0, right].map(|col| self.at(row, col))) == [[colour; 2]; 2]
    }

    /// The same picture on white paper, if one tint fills its corners. Beside purple, yellow is ink.
    pub fn on_white(mut self) -> Self {
        let paper = self.at(0, 0);
        let is_tint = paper != LIGHT && paper & LIGHT != 0 && !self.colours.contains(&PURPLE);
        if is_tint && self.has_corners(paper) {
            self.colours.iter_mut().filter(|it| **it == paper).for_each(|it| *it = LIGHT);
        }
        self
    }

    /// The same picture with dark and light exchanged.
    pub fn negative(&self) -> Self {
        let swap = |&it: &u8| if it == DARK || it == LIGHT { it ^ (DARK | LIGHT) } else { it };
        Self { colours: self.colours.iter().map(swap).collect(), ..*self }
    }

    /// The colours along the edge of an area.
    pub fn edge(&self, [rows, cols]: &Area) -> impl Iterator<Item = u8> {
        rim(rows.len(), cols.len()).map(|it| self.at(rows.start + it.row, cols.start + it.col))
    }

    /// Whether these cells have a dark outer wall with four corners, whatever its gaps.
    pub fn is_enclosed(&self) -> bool {
        self.has_corners(DARK) && self.is_walled(&self.whole(), 70)
    }

    /// Whether these cells are a regular maze with dark walls. Its walls look just like its
    /// corridors, so that it takes an end in a room or a gap to tell which are which.
    pub fn has_dark_walls(&self) -> bool {
        let [height, width] = self.whole().map(|side| side.end);
        let is_seat = |row: usize, col: usize| {
            (row & col) % 2 == 1 || row.min(col) == 0 || row + 1 == height || col + 1 == width
        };
        let end = self.colours.iter().position(|it| [GREEN, RED].contains(it));
        end.is_some_and(|at| is_seat(at / width, at % width))
            && is_regular(height, width, &|cell| self.at(cell.row, cell.col) == DARK)
    }

    /// The area that holds all that is not light, and the area between its long lines.
    pub fn inked(&self) -> Option<[Area; 2]> {
        let corners = [self.colours[0], self.colours[self.colours.len() - 1]];
        let mut sums = corners.contains(&LIGHT).then(|| [Vec::new(), vec![0_u32; self.width]])?;
        for row in self.colours.chunks(self.width) {
            sums[0].push(row.iter().map(|&it| u32::from(it != LIGHT)).sum());
            sums[1].iter_mut().zip(row).for_each(|(sum, &it)| *sum += u32::from(it != LIGHT));
        }
        let span = |sums: &[u32], halves: u32| {
            let least = sums.iter().max()? * halves / 2;
            let is_inked = |&sum: &u32| sum > least;
            Some(sums.iter().position(is_inked)?..sums.iter().rposition(is_inked)? + 1)
        };
        let area = |halves| Some([span(&sums[0], halves)?, span(&sums[1], halves)?]);
        Some([area(0)?, area(1)?])
    }

    /// Whether so many `percent` of the edge of `area` are not light, and it is no solid block.
    pub fn is_walled(&self, area @ [rows, cols]: &Area, percent: usize) -> bool {
        let is_hollow = self.rows(area).flatten().any(|&it| it != self.at(rows.start, cols.start));
        let inked = self.edge(area).filter(|&colour| colour != LIGHT).count();
        let is_mostly = 100 * inked >= percent * self.edge(area).count();
        rows.len().min(cols.len()) >= 5 && is_hollow && is_mostly
    }

    /// Whether it has both walls and corridors that are one pixel wide.
    pub fn is_fine_grained(&self, area: &Area) -> bool {
        let rows = self.rows(area).step_by((area[0].len() / 64) | 1);
        let runs = rows.flat_map(|row| row[..row.len().min(4096)].chunk_by(|a, b| a == b));
        let lone = |is_light| {
            runs.clone().filter(|it| it.len() == 1 && (it[0] & LIGHT != 0) == is_light).count()
        };
        self.is_crisp && 200 * lone(true).min(lone(false)) >= runs.clone().count()
    }
}
