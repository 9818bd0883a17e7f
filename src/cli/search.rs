//! Choosing a search.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mazebook::{Maze, course::Algorithm};

use super::Result;

#[derive(clap::Args)]
pub struct Choice {
    /// The search [default: one that finds a shortest path]
    #[arg(long, value_parser = algorithm())]
    algo: Option<Algorithm>,
    /// The seed for random probing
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
    let able: Vec<_> = Algorithm::all().filter(|it| it.suits(maze)).map(Algorithm::name).collect();
    let (name, able) = (algorithm.name(), able.join(" or "));
    Err(format!("{name} {}; use solve with --algo {able}", cannot_honour(maze)).into())
}

/// What is said of a search that needs a plain maze, when `maze` is not one.
pub fn cannot_honour(maze: &Maze) -> &'static str {
    match maze.terrain().weights() {
        Some(_) => "cannot honour weights",
        None => "cannot honour diagonal moves",
    }
}

fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    let names = PossibleValuesParser::new(Algorithm::all().map(Algorithm::name));
    names.try_map(|name| Algorithm::named(&name).ok_or("there is no such search"))
}
