//! Choosing a search.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mazebook::{Maze, course::Algorithm, say, words::Text};

use super::Result;

#[derive(clap::Args)]
pub struct Choice {
    #[arg(long, value_parser = one_of(Algorithm::all()))]
    algo: Option<Algorithm>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

impl Choice {
    /// The search that was asked for, or else the `usual` one, if it suits `maze`.
    pub fn algorithm_or(&self, usual: Algorithm, maze: &Maze) -> Result<Algorithm> {
        let algorithm = self.algo.unwrap_or(usual);
        check_suits(algorithm, maze)?;
        Ok(algorithm)
    }
}

pub fn check_suits(algorithm: Algorithm, maze: &Maze) -> Result<()> {
    if algorithm.suits(maze) {
        return Ok(());
    }
    let able = Algorithm::all().filter(|it| it.suits(maze)).map(Algorithm::name);
    let (name, able) = (algorithm.name(), Text::join(able, say!("command.or")));
    Err(say!("command.unsuited", name, cannot = cannot_honour(maze), able).into())
}

/// What is said of a search that needs a plain maze, when `maze` is not one.
pub fn cannot_honour(maze: &Maze) -> Text {
    match maze.terrain().weights() {
        Some(_) => say!("command.no-weights"),
        None => say!("command.no-diagonals"),
    }
}

pub fn one_of(
    searches: impl Iterator<Item = Algorithm>,
) -> impl TypedValueParser<Value = Algorithm> {
    let names = PossibleValuesParser::new(searches.map(Algorithm::name));
    names.map(|name| Algorithm::named(&name).expect("only these names get through"))
}
