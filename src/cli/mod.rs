//! Arguments in, text and an exit status out.

mod compare;
mod count;
mod generate;
mod input;
mod json;
mod progress;
mod puzzle;
mod queens;
mod scen;
mod search;
mod show;
mod solve;
mod step;
mod trace;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use mazebook::{WORDS, help, say};

use show::{Failure, shown};

type Result<T> = std::result::Result<T, Failure>;

const PROGRAM: &str = "mazebook";

#[derive(Parser)]
#[command(name = PROGRAM, bin_name = PROGRAM, version, disable_version_flag = true)]
enum Command {
    Solve(solve::Args),
    Step(step::Args),
    Trace(trace::Args),
    Compare(compare::Args),
    Count(count::Args),
    Generate(generate::Args),
    Queens(queens::Args),
    Puzzle(puzzle::Args),
    Scen(scen::Args),
}

pub fn main() -> ExitCode {
    match run(help::parse(&WORDS)) {
        Ok(status) => status,
        Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Said(cause)) => {
            let _ = writeln!(io::stderr(), "{}", shown(&say!("command.error", cause)));
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<ExitCode> {
    let out = &mut BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let status = match command {
        Command::Solve(args) => solve::run(&args, out),
        Command::Step(args) => step::run(&args, out),
        Command::Trace(args) => trace::run(&args, out),
        Command::Compare(args) => compare::run(&args, out),
        Command::Count(args) => count::run(&args, out),
        Command::Generate(args) => generate::run(&args, out),
        Command::Queens(args) => queens::run(&args, out),
        Command::Puzzle(args) => puzzle::run(&args, out),
        Command::Scen(args) => scen::run(&args, out),
    }?;
    out.flush()?;
    Ok(status)
}

/// The exit status of a command that looked for something.
fn status(found: bool) -> ExitCode {
    if found { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
