//! Arguments in, text and an exit status out.

mod trace;

use std::io::{self, BufWriter, Write};
use std::{error::Error, process::ExitCode};

use clap::Parser;

/// Search mazes, and see how each search goes about it.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Print a run exactly as the original program does
    Trace(trace::Args),
}

pub fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<(), Box<dyn Error>> {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Trace(args) => trace::run(&args, &mut out)?,
    }
    Ok(out.flush()?)
}
