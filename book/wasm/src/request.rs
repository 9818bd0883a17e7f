//! What a script can ask. Whatever a reader typed arrives as the text that they typed.

use std::fmt::Display;
use std::str::FromStr;

use jzon::JsonValue;
use mazebook::{say, words::Text};

/// A failure is a message for the reader.
pub type Result<T> = std::result::Result<T, Text>;

/// A row and a column.
pub type Cell = (usize, usize);

pub enum Request {
    /// Begin with these runs, which share a maze. If they are `remote`, an edit only clears them.
    Open { tapes: Vec<String>, seed: String, language: String, remote: bool },
    /// Draw each run at this position, for a room of this width, height and least cell.
    Show { position: usize, room: [f64; 3] },
    /// Change something and run again.
    Edit(Edit),
}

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

pub enum Rereading {
    /// With this meaning for its numbers.
    Weights(String),
    /// As the choice that has this index.
    Choice(usize),
    /// With another role for one symbol.
    Role { symbol: String, role: usize },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Wall,
    Erase,
    Cost,
    Start,
    Goal,
}

#[derive(Clone, Copy)]
pub enum Recipe {
    Empty,
    Walls,
    Perfect,
    Loops,
}

/// The fields of a link, so their names and meanings must last. Any but `maze` may be left out.
pub struct State {
    pub maze: String,
    pub wall: String,
    pub weights: String,
    pub moves: String,
    pub seed: String,
    pub searches: String,
}

impl Request {
    /// A variant is an object with one key, its name in lower case. A missing text is empty.
    pub fn parse(json: &JsonValue) -> Option<Self> {
        Some(match json.entries().next()? {
            ("open", it) => Self::Open {
                tapes: it["tapes"].members().map(text).collect(),
                seed: text(&it["seed"]),
                language: text(&it["language"]),
                remote: it["remote"] == true,
            },
            ("show", it) => Self::Show {
                position: it["position"].as_usize()?,
                room: [0, 1, 2].map(|part| it["room"][part].as_f64().unwrap_or_default()),
            },
            ("edit", it) => Self::Edit(Edit::parse(it)?),
            _ => return None,
        })
    }
}

impl Edit {
    fn parse(json: &JsonValue) -> Option<Self> {
        let cell = |it: &JsonValue| it[0].as_usize().zip(it[1].as_usize());
        let (name, it) = json.entries().next()?;
        let field = |name: &str| text(&it[name]);
        Some(match name {
            "press" => Self::Press {
                cell: cell(&it["cell"])?,
                tool: named(&TOOLS, &it["tool"])?,
                cost: field("cost"),
            },
            "drag" => Self::Drag(cell(it)?),
            "generate" => Self::Generate {
                recipe: named(&RECIPES, &it["recipe"])?,
                rows: field("rows"),
                columns: field("columns"),
            },
            "restore" => {
                let [maze, wall, weights, moves, seed, searches] =
                    ["maze", "wall", "weights", "moves", "seed", "searches"].map(field);
                Self::Restore(State { maze, wall, weights, moves, seed, searches })
            }
            "paste" => Self::Paste(text(it)),
            "reread" => Self::Reread(match it.entries().next()? {
                ("weights", name) => Rereading::Weights(text(name)),
                ("choice", index) => Rereading::Choice(index.as_usize()?),
                ("role", it) => {
                    Rereading::Role { symbol: text(&it["symbol"]), role: it["role"].as_usize()? }
                }
                _ => return None,
            }),
            "diagonals" => Self::Diagonals(it.as_bool()?),
            "seed" => Self::Seed(text(it)),
            "search" => Self::Search { lane: it["lane"].as_usize()?, name: field("name") },
            _ => return None,
        })
    }
}

const TOOLS: [(&str, Tool); 5] = [
    ("wall", Tool::Wall),
    ("erase", Tool::Erase),
    ("cost", Tool::Cost),
    ("start", Tool::Start),
    ("goal", Tool::Goal),
];

const RECIPES: [(&str, Recipe); 4] = [
    ("empty", Recipe::Empty),
    ("walls", Recipe::Walls),
    ("perfect", Recipe::Perfect),
    ("loops", Recipe::Loops),
];

fn named<T: Copy>(table: &[(&str, T)], name: &JsonValue) -> Option<T> {
    table.iter().find(|row| name == row.0).map(|row| row.1)
}

fn text(json: &JsonValue) -> String {
    json.as_str().unwrap_or_default().to_owned()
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
