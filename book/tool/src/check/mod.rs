//! `cargo book check`: faults that building alone does not find.

mod links;
mod names;
mod parity;
mod untranslated;

use anyhow::{Result, ensure};
use mazebook::{say, words::Language};

use crate::files::site;

pub fn check() -> Result<()> {
    let mut faults = names::unseen()?;
    for language in Language::all() {
        faults.extend(parity::differences(language)?);
        faults.extend(untranslated::faults(language)?);
        faults.extend(links::broken(&site().join(language.code()))?);
    }
    ensure!(faults.is_empty(), "the book has faults:\n{}", faults.join("\n"));
    println!("{}", say!("site.checked").in_language(Language::of_user()));
    Ok(())
}
