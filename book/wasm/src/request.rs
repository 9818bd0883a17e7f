//! What a script can ask. Whatever a reader typed arrives as the text that they typed.

use std::{error::Error, str::FromStr};

use serde::Deserialize;

/// A failure is a message for the reader.
pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A row and a column.
pub type Cell = (usize, usize);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Begin with these runs, which share a maze.
    Open { tapes: Vec<String>, seed: String, language: String },
    /// Draw each run at this position.
    Show(usize),
    /// Give the maze as text, and the rest of what it takes to bring it back.
    Write {},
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
    /// Read a pasted maze or a shared link.
    Read(Shared),
    Diagonals(bool),
    Seed(String),
    Search {
        lane: usize,
        name: String,
    },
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

/// The fields of a link. Those that are missing or empty take their defaults.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Shared {
    pub maze: String,
    pub wall: String,
    pub weights: String,
    pub moves: String,
    pub seed: String,
    pub searches: String,
}

/// Reads a whole number, and says `what` it was for if it is not one.
pub fn number<T: FromStr<Err: Error>>(what: &str, text: &str) -> Result<T> {
    Ok(text.trim().parse().map_err(|error| format!("`{text}` will not do for {what}: {error}"))?)
}
