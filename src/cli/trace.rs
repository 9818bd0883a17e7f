//! `mazebook trace`: the originals' printouts.

use std::{error::Error, fs, io::Write, path::PathBuf};

use clap::ValueEnum;
use mazebook::chapters::labyrinth::rand_laby;
use mazebook::{course::Algorithm, maze::samples, render};

#[derive(clap::Args)]
pub struct Args {
    /// The search to run
    search: Search,
    /// The maze [default: the original's own]
    file: Option<PathBuf>,
    /// Make the maze by Deng's recipe
    #[arg(long, value_name = "N", conflicts_with = "file")]
    seed: Option<u64>,
    /// Print BFS in this original's style [default: song]
    #[arg(long)]
    style: Option<Style>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Search {
    Dfs,
    Labyrinth,
    Bfs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Style {
    Song,
    Deng,
}

pub fn run(args: &Args, out: impl Write) -> Result<(), Box<dyn Error>> {
    let (algorithm, style) = match (args.search, args.style) {
        (Search::Bfs, style) => (Algorithm::Bfs, style.unwrap_or(Style::Song)),
        (Search::Dfs, None) => (Algorithm::Dfs, Style::Song),
        (Search::Labyrinth, None) => (Algorithm::Labyrinth, Style::Deng),
        (_, Some(_)) => return Err("only `trace bfs` has a choice of --style".into()),
    };
    let maze = match (&args.file, args.seed, style) {
        (Some(file), _, _) => fs::read_to_string(file)?.parse()?,
        (None, Some(seed), _) => rand_laby(seed),
        (None, None, Style::Song) => samples::song(),
        (None, None, Style::Deng) => samples::deng(),
    };
    match style {
        Style::Song => Ok(render::song::trace(algorithm, &maze, out)?),
        Style::Deng => Ok(render::deng::trace(algorithm, &maze, out)?),
    }
}
