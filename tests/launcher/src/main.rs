//! `launcher PROGRAM ARGUMENTS…` runs a copy of the program.
//!
//! Windows lets nobody replace a program that is running. So while `cargo learn watch` or
//! `cargo book` ran in place, cargo could not rebuild it after an edit, and `cargo test` would fail.
//! The aliases in `.cargo/config.toml` make this cargo's runner on Windows.

use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::time::UNIX_EPOCH;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut arguments = env::args_os().skip(1);
    let program = PathBuf::from(arguments.next().ok_or(io::ErrorKind::InvalidInput)?);
    let status = Command::new(copy_of(&program)?).args(arguments).status()?;
    process::exit(status.code().unwrap_or(1))
}

/// One copy is made for each build, since a virus scanner holds up every new file.
fn copy_of(program: &Path) -> io::Result<PathBuf> {
    let name = program.file_name().ok_or(io::ErrorKind::InvalidInput)?;
    let copies = env::current_exe()?.with_file_name("launched").join(name);
    let built = program.metadata()?.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    let copy = copies.join(built.as_nanos().to_string()).join(name);
    if !copy.exists() {
        for old in fs::read_dir(&copies).into_iter().flatten().flatten() {
            if !copy.starts_with(old.path()) {
                // One that is still running stays.
                _ = fs::remove_dir_all(old.path());
            }
        }
        let unfinished = copy.with_extension(process::id().to_string());
        fs::create_dir_all(unfinished.parent().unwrap_or(&copies))?;
        fs::copy(program, &unfinished)?;
        // This fails if another launcher was quicker, and is running its copy.
        _ = fs::rename(unfinished, &copy);
    }
    Ok(copy)
}
