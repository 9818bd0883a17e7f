//! `cargo book`: builds, checks and serves the book with nothing installed but cargo.

mod asides;
mod check;
mod directives;
mod files;
mod graphs;
mod mazes;
mod plot;
mod preprocessor;
mod serve;
mod site;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use mazebook::words::{Language, Words};
use mazebook::{say, words};

static WORDS: Words = words!("../..": "book", "page", "predict");

/// Builds the book and serves it on this computer
#[derive(Parser)]
#[command(bin_name = "cargo book")]
struct Args {
    /// The port to serve on [default: 3000, or any free one if that is taken]
    #[arg(long)]
    port: Option<u16>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Write each edition to target/book
    Build,
    /// Build, then check the internal links and that the editions match
    Check,
    /// Act as mdBook's preprocessor, as book.toml asks
    #[command(hide = true)]
    Preprocess { supports: Vec<String> },
}

fn main() -> ExitCode {
    let Err(error) = run(Args::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(args: Args) -> Result<()> {
    match args.command {
        None => serve::serve(args.port),
        Some(Command::Build) => build(),
        Some(Command::Check) => build().and_then(|()| check::check()),
        Some(Command::Preprocess { supports }) if supports.is_empty() => preprocessor::pipe(),
        // mdBook first asks `supports RENDERER`, and success means yes.
        Some(Command::Preprocess { .. }) => Ok(()),
    }
}

fn build() -> Result<()> {
    site::build()?;
    let folder = files::site();
    println!(
        "{}",
        say!("site.written", folder = folder.display()).in_language(Language::of_user())
    );
    Ok(())
}
