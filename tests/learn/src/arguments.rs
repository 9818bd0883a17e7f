//! What `cargo learn` can be asked. Its help is in the word files, under `help`.

use clap::{Parser, Subcommand};

use crate::grade::Grading;
use crate::named::Named;
use crate::number::one_to;
use crate::run::Running;
use crate::worksheet::Printing;

#[derive(Parser)]
#[command(name = "learn", bin_name = "cargo learn")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    Watch,
    Check(Named),
    Run(Running),
    Test(Named),
    Hint {
        #[command(flatten)]
        named: Named,
        #[arg(default_value_t = 1, value_parser = one_to(3_u8))]
        tier: u8,
    },
    Replay(Named),
    Solution(Named),
    Reset(Named),
    Refresh,
    Grade(Grading),
    Worksheet(Printing),
}
