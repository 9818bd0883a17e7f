//! `mazebook count`: the number of shortest paths, and nothing else.

use std::{io::Write, process::ExitCode};

use mazebook::chapters::count::count;

use super::{Result, input::Input, search::cannot_honour};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  mazebook generate --loops 0.5 | mazebook count -")]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let maze = args.input.read()?.maze;
    if !maze.is_plain() {
        let cannot = cannot_honour(&maze);
        return Err(format!("count {cannot}; leave out --weights and --moves").into());
    }
    writeln!(out, "{}", count(&maze, ()))?;
    Ok(ExitCode::SUCCESS)
}
