//! Files that a command writes.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{self, Path};

use same_file::Handle;

use super::Result;
use super::input::{STDIN, about};

/// Refuses outputs that would overwrite the maze, by whatever name, or one another.
pub fn check(outputs: &[&Path], maze: &Path) -> Result<()> {
    // Opening a pipe, only to ask what it is, could block.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let maze = if maze == Path::new(STDIN) { Handle::stdin().ok() } else { handle(maze) };
    for (index, &output) in outputs.iter().enumerate() {
        if output == Path::new(STDIN) {
            return Err("a picture cannot go to standard output; name a file for it".into());
        }
        if maze.is_some() && handle(output) == maze {
            return Err(about(output)("this is the maze itself; write to another file"));
        }
        let full_name = |path: &Path| path::absolute(path).ok();
        if outputs[..index].iter().any(|other| full_name(other) == full_name(output)) {
            return Err(about(output)("two pictures cannot share a file"));
        }
    }
    Ok(())
}

pub fn save(path: &Path, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<()> {
    let saved = File::create(path).map(BufWriter::new).and_then(|mut file| {
        write(&mut file)?;
        file.flush()
    });
    saved.map_err(about(path))
}
