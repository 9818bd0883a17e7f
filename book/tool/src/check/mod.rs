//! `cargo book check`: faults that building alone does not find.

mod links;
mod parity;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::edition::Edition;

pub fn check() -> Result<()> {
    let mut faults = parity::differences()?;
    for edition in Edition::all() {
        faults.extend(links::broken(&edition.output())?);
    }
    ensure!(faults.is_empty(), "the book has faults:\n{}", faults.join("\n"));
    println!("The links hold and the editions match.");
    Ok(())
}

/// The files under `folder` that have this `extension`, in order and relative to it.
fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|its| its == extension) {
            found.push(path.strip_prefix(folder)?.to_owned());
        }
    }
    Ok(found)
}
