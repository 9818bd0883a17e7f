//! The 8-puzzle: eight tiles and a blank, in a frame of 3 × 3.

use std::{error::Error, fmt, str::FromStr};

use crate::chapters::graphs::Vertex;
use crate::words::{Language, Text};
use crate::{Point, say};

/// The tiles, row after row, with 0 for the blank. Each of 0 to 8 is there once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board([u8; 9]);

impl Board {
    /// The tiles in order, with the blank last.
    pub const GOAL: Self = Self([1, 2, 3, 4, 5, 6, 7, 8, 0]);

    /// Six moves from the goal, though its [`manhattan`](Self::manhattan) is only four.
    pub const SAMPLE: Self = Self([1, 2, 3, 7, 4, 6, 5, 8, 0]);

    /// The boards that are one slide away: the blank goes right, down, left or up.
    pub fn neighbors(self) -> Vec<Self> {
        let blank = self.blank();
        let squares = square(blank).beside();
        let slide = |Point { row, col }| {
            let mut tiles = self.0;
            tiles.swap(blank, 3 * row + col);
            Self(tiles)
        };
        squares.into_iter().filter(|to| to.row < 3 && to.col < 3).map(slide).collect()
    }

    /// The moves that it would take if tiles could slide through each other.
    pub fn manhattan(self) -> usize {
        let distance = |(index, tile): (usize, u8)| {
            let (here, home) = (square(index), square(usize::from(tile) - 1));
            here.row.abs_diff(home.row) + here.col.abs_diff(home.col)
        };
        self.0.into_iter().enumerate().filter(|&(_, tile)| tile != 0).map(distance).sum()
    }

    /// Whether any slides lead to the goal.
    pub fn is_solvable(self) -> bool {
        let tiles: Vec<u8> = self.0.into_iter().filter(|&tile| tile != 0).collect();
        let smaller_after = |at: usize| tiles[at..].iter().filter(|&&it| it < tiles[at]).count();
        let inversions: usize = (0..tiles.len()).map(smaller_after).sum();
        inversions.is_multiple_of(2)
    }

    /// The tiles, row after row.
    pub fn tiles(self) -> [u8; 9] {
        self.0
    }

    /// The tile that slides to make a neighbour, `next`, of this board.
    pub fn slid_for(self, next: Self) -> u8 {
        next.0[self.blank()]
    }

    /// The board whose [`id`](Vertex::id) this is.
    pub fn with_id(id: Point) -> Option<Self> {
        format!("{:09}", id.col).parse().ok()
    }

    fn blank(self) -> usize {
        self.0.iter().position(|&tile| tile == 0).expect("every board has a blank")
    }
}

fn square(index: usize) -> Point {
    Point::new(index / 3, index % 3)
}

/// Its digits, read as one number.
impl Vertex for Board {
    fn id(self) -> Point {
        self.0.iter().fold(0, |number, &tile| 10 * number + usize::from(tile)).id()
    }
}

/// Nine digits. Spaces, commas and slashes between them are passed over.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let symbols = text.chars().filter(|&it| !it.is_whitespace() && !",/".contains(it));
        let tile = |it: char| it.to_digit(9).map(|tile| tile as u8).ok_or(BoardError::Symbol(it));
        let tiles: Vec<u8> = symbols.map(tile).collect::<Result<_, _>>()?;
        let tiles = <[u8; 9]>::try_from(tiles).map_err(|tiles| BoardError::Length(tiles.len()))?;
        match (0..9).find(|tile| !tiles.contains(tile)) {
            Some(tile) => Err(BoardError::Missing(tile)),
            None => Ok(Self(tiles)),
        }
    }
}

/// Nine digits.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|tile| write!(f, "{tile}"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why some text is not a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardError {
    /// It has this, which is no digit from 0 to 8.
    Symbol(char),
    /// It has this many digits.
    Length(usize),
    /// It lacks this one, and so has another twice.
    Missing(u8),
}

impl BoardError {
    /// What is wrong. `Display` gives the same in English.
    pub fn text(&self) -> Text {
        match self {
            Self::Symbol(symbol) => say!("board.symbol", symbol = symbol.escape_debug()),
            Self::Length(digits) => say!("board.length", digits),
            Self::Missing(digit) => say!("board.missing", digit),
        }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text().in_language(Language::English))
    }
}

impl Error for BoardError {}
