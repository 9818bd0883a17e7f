//! `mazebook count`: the number of shortest paths, and nothing else.

use std::{io::Write, process::ExitCode};

use mazebook::{chapters::count::count, say};

use super::{Result, input::Input, search::cannot_honour};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let maze = args.input.read()?.maze;
    if !maze.is_plain() {
        return Err(say!("command.unsuited-count", cannot = cannot_honour(&maze)).into());
    }
    writeln!(out, "{}", count(&maze, ()))?;
    Ok(ExitCode::SUCCESS)
}
