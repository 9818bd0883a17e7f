//! What `cargo learn` can be asked.

use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use judge::{EXERCISES, Exercise};
use mazebook::say;

use crate::grade::Grading;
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

#[derive(Args)]
pub struct Named {
    #[arg(help = tell(say!("learn.name")), value_name = "NAME", value_parser = NameOrFile)]
    pub exercise: &'static Exercise,
}

/// Takes an exercise's name, or the name or path of its file.
#[derive(Clone)]
struct NameOrFile;

impl TypedValueParser for NameOrFile {
    type Value = &'static Exercise;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let names = PossibleValuesParser::new(EXERCISES.iter().map(|exercise| exercise.name));
        let name =
            names.parse_ref(command, argument, Path::new(value).file_stem().unwrap_or(value))?;
        Ok(Exercise::named(&name).expect("it is one of the names"))
    }
}
