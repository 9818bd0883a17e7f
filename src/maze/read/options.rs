//! What a file cannot say for itself.

use super::symbol::{Role, Symbol, plain};
use crate::{Point, maze::Moves};

/// What a file cannot say for itself.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Options {
    /// The start, whatever the file says.
    pub start: Option<Point>,
    /// The goal, whatever the file says.
    pub goal: Option<Point>,
    /// The symbol that marks the start, in place of the usual ones.
    pub start_symbol: Option<String>,
    /// The symbol that marks the goal, likewise.
    pub goal_symbol: Option<String>,
    /// The walls, in place of the usual ones: characters, or any symbols with commas between.
    pub wall: Option<String>,
    /// The floor, as well as the usual one, written likewise.
    pub floor: Option<String>,
    /// What the numbers mean, if not floor and wall.
    pub weights: Option<Weights>,
    /// The moves allowed.
    pub moves: Moves,
    /// The pixels to a cell's side, in a picture that has no margin.
    pub scale: Option<usize>,
    /// The program to follow where the usual rules find no start or no goal.
    pub original: Option<Original>,
}

/// What the numbers in a grid mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weights {
    /// The cost of entering the cell: [`Terrain::Enter`](crate::maze::Terrain::Enter).
    Enter,
    /// The height of the cell: [`Terrain::Climb`](crate::maze::Terrain::Climb).
    Climb,
}

/// One of the two programs that the course grows from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Original {
    /// Song's goes from corner to corner, walls or not.
    Song,
    /// In Deng's, a start with no goal and no way out is also the goal.
    Deng,
}

impl Options {
    /// The same options, with these symbols for each role that occurs in `legend`.
    #[must_use]
    pub fn with_legend(&self, legend: &[Symbol]) -> Self {
        let list = |role, before: &Option<String>| {
            let texts = legend.iter().filter(|it| it.role == Some(role)).map(|it| &*it.text);
            let is_packed = texts.clone().all(|it| it.len() == 1 && it.parse::<u8>().is_err());
            let list = Vec::from_iter(texts).join(if is_packed { "" } else { "," });
            Some(list).filter(|list| !list.is_empty()).or(before.clone())
        };
        Self {
            wall: list(Role::Wall, &self.wall),
            floor: list(Role::Floor, &self.floor),
            start_symbol: list(Role::Start, &self.start_symbol),
            goal_symbol: list(Role::Goal, &self.goal_symbol),
            ..self.clone()
        }
    }

    /// The symbols that are given `role`. Any that `is_word` denies falls into its characters.
    pub(super) fn named(&self, role: Role, is_word: impl Fn(&str) -> bool) -> Vec<String> {
        let list = [&self.wall, &self.floor, &self.start_symbol, &self.goal_symbol][role as usize];
        let list: String = list.iter().flat_map(|it| it.chars()).filter_map(plain).collect();
        let has_commas_between = list.split(',').all(|item| !item.is_empty());
        let symbols = |item: &str| match is_word(item) {
            true => vec![item.into()],
            false => item.chars().map(String::from).collect(),
        };
        list.split_terminator(|c| c == ',' && has_commas_between).flat_map(symbols).collect()
    }

    /// Whether the start or the goal is given, as a point or as a symbol.
    pub(super) fn gives(&self, end: Role) -> bool {
        match end {
            Role::Start => self.start.is_some() || self.start_symbol.is_some(),
            _ => self.goal.is_some() || self.goal_symbol.is_some(),
        }
    }
}
