//! The `mazebook` command.

mod cli;

use mazebook::WORDS;

fn main() -> std::process::ExitCode {
    cli::main()
}
