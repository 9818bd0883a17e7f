//! Whatever keeps the judge from a verdict. It is never held against the learner.

use std::{error::Error, fmt};

use mazebook::words::{Language, Text};

/// A fault of the machine, the toolchain, the checkout or the judge: what happened, and what to do.
#[derive(Debug)]
pub struct Trouble(pub Text);

impl fmt::Display for Trouble {
    /// Errors go nowhere but to the person at this computer.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.in_language(Language::of_user()))
    }
}

impl Error for Trouble {}
