//! `mazebook compare`: a table of all the searches.

use std::{io::Write, process::ExitCode};

use console::Alignment::{Left, Right};
use mazebook::words::{Text, ToText};
use mazebook::{course::Algorithm, say};

use super::show::{padded, shown, table};
use super::{Result, input::Input, search::cannot_honour, solve::Answer, status};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let reading = args.input.read()?;
    let maze = &reading.maze;
    table(&reading.account(), out)?;
    writeln!(out)?;
    let numbers = [say!("answer.steps"), say!("answer.cost"), say!("answer.examined")];
    writeln!(out, "{}", row(&say!("answer.search"), &numbers))?;
    let mut found = false;
    for algorithm in Algorithm::all() {
        let name = algorithm.name().to_text();
        if !algorithm.suits(maze) {
            writeln!(out, "{} {}", row(&name, &[]), shown(&cannot_honour(maze)))?;
            continue;
        }
        let answer = Answer::find(algorithm, maze, args.seed);
        let steps = answer.steps().map_or(say!("answer.no-path"), |steps| steps.to_text());
        let cost = answer.cost.map_or("-".to_text(), |cost| cost.to_text());
        writeln!(out, "{}", row(&name, &[steps, cost, answer.counters.examined.to_text()]))?;
        // On a large maze each row takes a while, so show it now.
        out.flush()?;
        found |= answer.path.is_some();
    }
    Ok(status(found))
}

fn row(name: &Text, numbers: &[Text]) -> String {
    let numbers = numbers.iter().zip([11, 13, 11]).map(|(it, columns)| padded(it, columns, Right));
    padded(name, 10, Left) + &String::from_iter(numbers)
}
