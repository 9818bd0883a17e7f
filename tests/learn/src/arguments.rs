//! What `cargo learn` can be asked.

use clap::{Parser, Subcommand, value_parser};
use mazebook::say;

use crate::grade::Grading;
use crate::named::Named;
use crate::run::Running;
use crate::show::tell;
use crate::worksheet::Printing;

#[derive(Parser)]
#[command(name = "cargo learn", bin_name = "cargo learn", about = tell(say!("learn.about")))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = tell(say!("learn.watch")))]
    Watch,
    #[command(about = tell(say!("learn.check")))]
    Check(Named),
    #[command(about = tell(say!("run.about")))]
    Run(Running),
    #[command(about = tell(say!("run.test")))]
    Test(Named),
    #[command(about = tell(say!("learn.hint")))]
    Hint {
        #[command(flatten)]
        named: Named,
        #[arg(help = tell(say!("learn.tier")), default_value_t = 1)]
        #[arg(value_parser = value_parser!(u8).range(1..=3))]
        tier: u8,
    },
    #[command(about = tell(say!("learn.replay")))]
    Replay(Named),
    #[command(about = tell(say!("learn.solution")))]
    Solution(Named),
    #[command(about = tell(say!("learn.reset")))]
    Reset(Named),
    #[command(about = tell(say!("files.refresh")))]
    Refresh,
    #[command(about = tell(say!("grade.about")))]
    Grade(Grading),
    #[command(about = tell(say!("worksheet.about")))]
    Worksheet(Printing),
}
