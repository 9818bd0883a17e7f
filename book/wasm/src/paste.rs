//! Mazes from text: what a reader pastes, and what a link holds.

use mazebook::Maze;
use mazebook::maze::Moves;
use mazebook::maze::read::{self, Options, Weights};
use mazebook::words::ToText;
use serde_json::{Value, json};

use crate::request::{Rereading, Result, State, unknown};

/// Each meaning that numbers can have, under its name in a link.
const WEIGHTS: [(&str, Option<Weights>); 3] =
    [("", None), ("enter", Some(Weights::Enter)), ("climb", Some(Weights::Climb))];

/// A pasted text, and what came of reading it.
#[derive(Default)]
pub struct Paste {
    text: String,
    options: Options,
}

impl Paste {
    /// Nothing that was chosen for an earlier text applies to this one.
    pub fn read(&mut self, text: String, moves: Moves) -> Result<Maze> {
        (self.text, self.options) = (text, Options { moves, ..Options::default() });
        self.read_again()
    }

    pub fn reread(&mut self, how: Rereading) -> Result<Maze> {
        match how {
            Rereading::Weights(name) => {
                let moves = self.options.moves;
                self.options = Options { weights: weights(&name)?, moves, ..Options::default() };
            }
        }
        self.read_again()
    }

    /// engine.js describes it.
    pub fn to_json(&self) -> Value {
        let has_numbers = self.text.contains(|it: char| it.is_ascii_digit());
        let weights = WEIGHTS.iter().find(|it| has_numbers && it.1 == self.options.weights);
        json!({ "weights": weights.map(|it| it.0), "account": [], "choices": [] })
    }

    fn read_again(&mut self) -> Result<Maze> {
        Ok(read::text(&self.text, &self.options).map_err(|it| it.to_text())?.maze)
    }
}

/// The maze that `state` holds.
pub fn restore(state: &State) -> Result<Maze> {
    let moves = match state.moves.as_str() {
        "" | "4" => Moves::Four,
        "8" => Moves::Eight,
        other => return Err(unknown(other)),
    };
    let wall = Some(state.wall.clone()).filter(|wall| !wall.is_empty());
    let options = Options { wall, weights: weights(&state.weights)?, moves, ..Options::default() };
    Ok(read::text(&state.maze, &options).map_err(|error| error.to_text())?.maze)
}

fn weights(name: &str) -> Result<Option<Weights>> {
    Ok(WEIGHTS.iter().find(|it| it.0 == name).ok_or_else(|| unknown(name))?.1)
}
