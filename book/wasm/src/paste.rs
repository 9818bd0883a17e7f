//! Mazes from text: what a reader pastes, and what a link holds.

use jzon::{JsonValue, array, object};
use mazebook::Maze;
use mazebook::maze::Moves;
use mazebook::maze::read::{self, Choice, Options, Role, Symbol, Weights};
use mazebook::words::{Language, Text};

use crate::request::{Rereading, Result, State, unknown};

/// A text with more symbols than this is no maze, and a row of them all would not help.
const MOST_SYMBOLS: usize = 16;

/// Each meaning that numbers can have, under its name in a link.
const WEIGHTS: [(&str, Option<Weights>); 3] =
    [("", None), ("enter", Some(Weights::Enter)), ("climb", Some(Weights::Climb))];

/// A pasted text, and what came of reading it.
#[derive(Default)]
pub struct Paste {
    text: String,
    options: Options,
    legend: Vec<Symbol>,
    choices: Vec<Choice>,
    account: Vec<(Text, Text)>,
}

impl Paste {
    /// Nothing that was chosen for an earlier text applies to this one.
    pub fn read(&mut self, text: String, moves: Moves) -> Result<Maze> {
        *self = Self { text, options: Options { moves, ..Options::default() }, ..Self::default() };
        self.read_again()
    }

    pub fn reread(&mut self, how: Rereading) -> Result<Maze> {
        let Options { weights: chosen, moves, start, goal, .. } = self.options;
        self.options = match how {
            Rereading::Weights(name) => {
                Options { weights: weights(&name)?, moves, ..Options::default() }
            }
            Rereading::Choice(index) => {
                self.choices.get(index).ok_or_else(|| unknown("choice"))?.options.clone()
            }
            Rereading::Role { symbol, role } => {
                let symbol = self.legend.iter_mut().find(|it| it.text == symbol);
                symbol.ok_or_else(|| unknown("symbol"))?.role = Role::ALL.get(role).copied();
                let legend = Vec::from_iter(self.choosable().cloned());
                Options { weights: chosen, moves, start, goal, ..Options::default() }
                    .with_legend(&legend)
            }
        };
        self.read_again()
    }

    /// engine.js describes it.
    pub fn to_json(&self, language: Language) -> JsonValue {
        let show = |text: &Text| text.in_language(language);
        let has_numbers = self.text.contains(|it: char| it.is_ascii_digit());
        let weights = WEIGHTS.iter().find(|it| has_numbers && it.1 == self.options.weights);
        let symbol =
            |it: &Symbol| array![it.text.as_str(), it.count, it.role.map(|role| role as usize)];
        object! {
            "weights": weights.map(|it| it.0),
            "roles": Vec::from(Role::ALL.map(|role| show(&role.name()))),
            "legend": Vec::from_iter(self.choosable().take(MOST_SYMBOLS).map(symbol)),
            "choices": Vec::from_iter(self.choices.iter().map(|choice| show(&choice.label))),
            "account": Vec::from_iter(self.account.iter().map(|(name, it)| vec![show(name), show(it)])),
        }
    }

    /// The symbols of the legend, but for those that are weights.
    fn choosable(&self) -> impl Iterator<Item = &Symbol> {
        let is_weight = |it: &Symbol| it.text == "…" || it.text.parse::<u16>().is_ok();
        self.legend.iter().filter(move |it| self.options.weights.is_none() || !is_weight(it))
    }

    fn read_again(&mut self) -> Result<Maze> {
        match read::text(&self.text, &self.options) {
            Ok(reading) => {
                (self.account, self.choices) = (reading.account(), Vec::new());
                self.legend = reading.legend;
                Ok(reading.maze)
            }
            Err(error) => {
                // Halfway through changing roles, a text may be refused for another cause.
                if !error.legend.is_empty() {
                    self.legend = error.legend.to_vec();
                }
                let cause = error.text();
                (self.account, self.choices) = (Vec::new(), error.choices);
                Err(cause)
            }
        }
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
    Ok(read::text(&state.maze, &options).map_err(|error| error.text())?.maze)
}

fn weights(name: &str) -> Result<Option<Weights>> {
    Ok(WEIGHTS.iter().find(|it| it.0 == name).ok_or_else(|| unknown(name))?.1)
}
