//! `mazebook trace`: the originals' printouts.

use std::{io::Write, path::PathBuf, process::ExitCode};

use clap::ValueEnum;
use mazebook::chapters::labyrinth::rand_laby;
use mazebook::maze::read::{Options, Original};
use mazebook::{course::Algorithm, maze::samples, say, trace};

use super::input::{Flags, read_maze};
use super::{Result, search::check_suits};

#[derive(clap::Args)]
pub struct Args {
    search: Search,
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", conflicts_with = "file")]
    seed: Option<u64>,
    #[arg(long)]
    style: Option<Style>,
    #[command(flatten)]
    flags: Flags,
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

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let (algorithm, style) = match (args.search, args.style) {
        (Search::Bfs, style) => (Algorithm::Bfs, style.unwrap_or(Style::Song)),
        (Search::Dfs, None) => (Algorithm::Dfs, Style::Song),
        (Search::Labyrinth, None) => (Algorithm::Labyrinth, Style::Deng),
        (_, Some(_)) => return Err(say!("command.no-style").into()),
    };
    let original = Some(if style == Style::Song { Original::Song } else { Original::Deng });
    let maze = match (&args.file, args.seed, style) {
        (Some(file), _, _) => read_maze(file, &Options { original, ..args.flags.options() })?.maze,
        (None, Some(seed), _) => rand_laby(seed),
        (None, None, Style::Song) => samples::song(),
        (None, None, Style::Deng) => samples::deng(),
    };
    check_suits(algorithm, &maze)?;
    match style {
        Style::Song => trace::song(algorithm, &maze, out)?,
        Style::Deng => trace::deng(algorithm, &maze, out)?,
    }
    Ok(ExitCode::SUCCESS)
}
