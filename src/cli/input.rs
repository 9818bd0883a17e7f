//! The maze that a command is given.

use std::path::{Path, PathBuf};

use mazebook::flags::{self, Flags};
use mazebook::{maze::read::Reading, words::ToText};

use super::{PROGRAM, Result, show::Failure};

#[derive(clap::Args)]
pub struct Input {
    pub file: PathBuf,
    #[command(flatten)]
    flags: Flags,
}

impl Input {
    pub fn read(&self) -> Result<Reading> {
        Ok(self.flags.read(&self.file, PROGRAM)?)
    }
}

/// Puts the name of the file before an error.
pub fn about<E: ToText>(file: &Path) -> impl Fn(E) -> Failure {
    move |cause| flags::about(file, cause).into()
}
