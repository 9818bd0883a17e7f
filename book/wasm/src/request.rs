//! What a script can ask. Whatever a reader typed arrives as the text that they typed.

use std::fmt::Display;
use std::str::FromStr;

use mazebook::{say, words::Text};
use serde::Deserialize;

/// A failure is a message for the reader.
pub type Result<T> = std::result::Result<T, Text>;

/// A row and a column.
pub type Cell = (usize, usize);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Begin with these runs, which share a maze. If they are `remote`, an edit only clears them.
    Open { tapes: Vec<String>, seed: String, language: String, remote: bool },
    /// Draw each run at this position, for a room of this width, height and least cell.
    Show { position: usize, room: [f64; 3] },
    /// Change something and run again.
    Edit(Edit),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// Put a tool down on a cell.
    Press {
        cell: Cell,
        tool: Tool,
        cost: String,
    },
    /// Move that tool on to a cell.
    Drag(Cell),
    Generate {
        recipe: Recipe,
        rows: String,
        columns: String,
    },
    /// Bring back what a link, the undo button or the browser's memory holds.
    Restore(State),
    /// Read a maze in any spelling.
    Paste(String),
    /// Read that text again, in another way.
    Reread(Rereading),
    Diagonals(bool),
    Seed(String),
    Search {
        lane: usize,
        name: String,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rereading {
    /// With this meaning for its numbers.
    Weights(String),
    /// As the choice that has this index.
    Choice(usize),
    /// With another role for one symbol.
    Role { symbol: String, role: usize },
}

#[derive(Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    Wall,
    Erase,
    Cost,
    Start,
    Goal,
}

#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
pub enum Recipe {
    Empty,
    Walls,
    Perfect,
    Loops,
}

/// The fields of a link, so their names and meanings must last. Any but `maze` may be left out.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct State {
    pub maze: String,
    pub wall: String,
    pub weights: String,
    pub moves: String,
    pub seed: String,
    pub searches: String,
}

/// Reads a whole number from `least` to `most`.
pub fn number<T: FromStr + PartialOrd + Display>(text: &str, least: T, most: T) -> Result<T> {
    let number = text.trim().parse().ok().filter(|number| (&least..=&most).contains(&number));
    number.ok_or_else(|| say!("refusal.number", text, least, most))
}

/// The refusal of a `value` that no control of the page would send, but a damaged link may.
pub fn unknown(value: &str) -> Text {
    say!("refusal.unknown", value)
}
