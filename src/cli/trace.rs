//! `mazebook trace`: the originals' printouts.

use std::{io::Write, path::PathBuf, process::ExitCode};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mazebook::chapters::labyrinth::rand_laby;
use mazebook::flags::{Flags, read_maze};
use mazebook::maze::read::{Options, Original};
use mazebook::{course::Algorithm, maze::samples, say, trace};

use super::search::{check_suits, one_of};
use super::{PROGRAM, Result};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = one_of(Algorithm::all().filter(|it| !it.lesson().styles.is_empty())))]
    search: Algorithm,
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", conflicts_with = "file")]
    seed: Option<u64>,
    #[arg(long, value_parser = style())]
    style: Option<Original>,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let style = match (args.search.lesson().styles, args.style) {
        ([_], Some(_)) => return Err(say!("command.no-style").into()),
        (styles, style) => style.unwrap_or(styles[0]),
    };
    let options = Options { original: Some(style), ..args.flags.options() };
    let maze = match (&args.file, args.seed, style) {
        (Some(file), _, _) => read_maze(file, &options, PROGRAM)?.maze,
        (None, Some(seed), _) => rand_laby(seed),
        (None, None, Original::Song) => samples::song(),
        (None, None, Original::Deng) => samples::deng(),
    };
    check_suits(args.search, &maze)?;
    match style {
        Original::Song => trace::song(args.search, &maze, out)?,
        Original::Deng => trace::deng(args.search, &maze, out)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn style() -> impl TypedValueParser<Value = Original> {
    let names = PossibleValuesParser::new(["song", "deng"]);
    names.map(|it| if it == "song" { Original::Song } else { Original::Deng })
}
