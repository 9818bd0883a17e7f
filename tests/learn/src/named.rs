//! The argument that names an exercise.

use std::path::Path;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use judge::{EXERCISES, Exercise};

#[derive(Args)]
pub struct Named {
    #[arg(value_name = "NAME", value_parser = NameOrFile)]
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
