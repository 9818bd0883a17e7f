//! `mazebook compare`: a table of all the searches.

use std::{io::Write, process::ExitCode};

use mazebook::course::Algorithm;

use super::{Result, input::Input, search::cannot_honour, solve::Answer, status};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mazebook compare maze.txt\n  mazebook compare hills.txt --weights climb"
)]
pub struct Args {
    /// The seed for random probing
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let reading = args.input.read()?;
    let maze = &reading.maze;
    writeln!(out, "{reading}\n{:<10} {:>10} {:>12} {:>10}", "search", "steps", "cost", "examined")?;
    let mut found = false;
    for algorithm in Algorithm::all() {
        write!(out, "{:<10} ", algorithm.name())?;
        if !algorithm.suits(maze) {
            writeln!(out, "{}", cannot_honour(maze))?;
            continue;
        }
        let answer = Answer::find(algorithm, maze, args.seed);
        let steps = answer.steps().map_or("no path".into(), |steps| steps.to_string());
        let cost = answer.cost.map_or("-".into(), |cost| cost.to_string());
        writeln!(out, "{steps:>10} {cost:>12} {:>10}", answer.counters.examined)?;
        // On a large maze each row takes a while, so show it now.
        out.flush()?;
        found |= answer.path.is_some();
    }
    Ok(status(found))
}
