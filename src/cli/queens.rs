//! `mazebook queens`: how many solutions there are, and the first.

use std::{io::Write, process::ExitCode};

use mazebook::chapters::queens::{MAX_SIZE, queens};

use super::Result;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  mazebook queens 8")]
pub struct Args {
    /// The number of queens, which is also the side of the board
    #[arg(value_name = "N")]
    size: usize,
}

pub fn run(&Args { size }: &Args, out: &mut impl Write) -> Result<ExitCode> {
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(format!("N must be from 1 to {MAX_SIZE}; a larger board takes too long").into());
    }
    let (mut solutions, mut first) = (0, None);
    let keep = |columns: &[usize]| {
        solutions += 1;
        first.get_or_insert_with(|| columns.to_vec());
    };
    queens(size, keep, ());
    writeln!(out, "{solutions} {}", if solutions == 1 { "solution" } else { "solutions" })?;
    for queen in first.unwrap_or_default() {
        let squares: Vec<_> = (0..size).map(|col| if col == queen { "Q" } else { "." }).collect();
        writeln!(out, "{}", squares.join(" "))?;
    }
    Ok(ExitCode::SUCCESS)
}
