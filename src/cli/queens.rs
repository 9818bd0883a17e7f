//! `mazebook queens`: how many solutions there are, and the first.

use std::{io::Write, process::ExitCode};

use mazebook::chapters::queens::{MAX_SIZE, queens};
use mazebook::say;

use super::{Result, show::shown};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "N")]
    size: usize,
}

pub fn run(&Args { size }: &Args, out: &mut impl Write) -> Result<ExitCode> {
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(say!("command.queens-limit", most = MAX_SIZE).into());
    }
    let (mut solutions, mut first) = (0, None);
    let keep = |columns: &[usize]| {
        solutions += 1;
        first.get_or_insert_with(|| columns.to_vec());
    };
    queens(size, keep, ());
    writeln!(out, "{}", shown(&say!("command.solutions", solutions)))?;
    for queen in first.unwrap_or_default() {
        let squares: Vec<_> = (0..size).map(|col| if col == queen { "Q" } else { "." }).collect();
        writeln!(out, "{}", squares.join(" "))?;
    }
    Ok(ExitCode::SUCCESS)
}
