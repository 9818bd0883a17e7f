//! Arguments in, text and an exit status out.

mod compare;
mod count;
mod generate;
mod input;
mod json;
mod output;
mod progress;
mod queens;
mod scen;
mod search;
mod solve;
mod step;
mod trace;

use std::io::{self, BufWriter, Write};
use std::{error::Error, process::ExitCode};

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const EXAMPLES: &str = "\
Examples:
  mazebook trace dfs                       the original C program's run
  mazebook generate --seed 7 > maze.txt    make a maze
  mazebook solve maze.txt                  draw a shortest path
  mazebook step maze.txt --algo dfs        walk through a search
  mazebook compare maze.txt                every search, side by side

Exit status: 0 done, 1 no path or a wrong length, 2 bad input.";

/// Search mazes, and see how each search goes about it.
#[derive(Parser)]
#[command(name = "mazebook", bin_name = "mazebook", version, after_help = EXAMPLES)]
enum Command {
    /// Find a path and draw it
    Solve(solve::Args),
    /// Walk through a search, forwards and back
    Step(step::Args),
    /// Print a run exactly as the original program does
    Trace(trace::Args),
    /// Run every search on one maze
    Compare(compare::Args),
    /// Count the shortest paths
    Count(count::Args),
    /// Make a maze
    Generate(generate::Args),
    /// Solve the N queens puzzle
    Queens(queens::Args),
    /// Find a path for every row of a Moving AI scenario
    Scen(scen::Args),
}

pub fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(status) => status,
        // Whoever was reading, such as `head`, has seen enough.
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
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
        Command::Scen(args) => scen::run(&args, out),
    }?;
    out.flush()?;
    Ok(status)
}

/// The exit status of a command that looked for something.
fn status(found: bool) -> ExitCode {
    if found { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}
