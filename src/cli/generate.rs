//! `mazebook generate`: a maze that the other commands read.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mazebook::chapters::{labyrinth::random_walls, making, random::seeded};
use mazebook::course::{Generate, generators};
use mazebook::say;

use super::{Result, show::shown};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "ROWSxCOLUMNS", default_value = "21x31", value_parser = size)]
    size: (usize, usize),
    #[arg(long, default_value = "backtracker", value_parser = generator(), conflicts_with = "density")]
    algo: Generate,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "0..1", default_value_t = 0.0, value_parser = chance)]
    loops: f64,
    #[arg(long, value_name = "0..1", value_parser = chance, conflicts_with = "loops")]
    density: Option<f64>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    // The standard library seeds its hashers from the system. Six digits are easy to retype.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let ((height, width), rng) = (args.size, &mut seeded(seed));
    let mut maze = match args.density {
        Some(density) => random_walls(height, width, density, rng)?,
        None => (args.algo)(height, width, rng, &mut ())?,
    };
    if args.loops > 0.0 {
        making::add_loops(&mut maze, args.loops, rng);
    }
    if args.seed.is_none() {
        writeln!(io::stderr(), "{}", shown(&say!("command.seed", seed)))?;
    }
    write!(out, "{maze}")?;
    Ok(ExitCode::SUCCESS)
}

fn generator() -> impl TypedValueParser<Value = Generate> {
    let named = |name: String| generators().find(|it| it.0 == name).expect("clap knows it").1;
    PossibleValuesParser::new(generators().map(|(name, _)| name)).map(named)
}

fn size(text: &str) -> std::result::Result<(usize, usize), String> {
    let (rows, columns) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
    let size = rows.trim().parse().ok().zip(columns.trim().parse().ok());
    size.ok_or_else(|| shown(&say!("command.bad-size")))
}

fn chance(text: &str) -> std::result::Result<f64, String> {
    let chance = text.parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
    chance.ok_or_else(|| shown(&say!("command.bad-chance")))
}
