//! Files that a command writes. Each replaces only a file of its own kind, and only once whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{self, Path};
use std::process;

use same_file::Handle;

use crate::flags::{STDIN, about};
use crate::{say, words::Text};

/// A kind of file: its name, and what such a file may begin with, in lower case.
pub type Format = (&'static str, &'static [&'static [u8]]);

/// A drawing.
pub const SVG: Format = ("SVG", &[b"<svg", b"<!doctype svg"]);
/// A picture.
pub const PNG: Format = ("PNG", &[b"\x89png"]);
/// A web page.
pub const HTML: Format = ("HTML", &[b"<!doctype html", b"<html"]);

/// Refuses outputs that would overwrite the maze, one another, or a file of another kind.
pub fn check(outputs: &[(&Path, Format)], maze: &Path) -> Result<(), Text> {
    // Opening a pipe, only to ask what it is, could block.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let maze = if maze == Path::new(STDIN) { Handle::stdin().ok() } else { handle(maze) };
    let full_name = |path: &Path| fs::canonicalize(path).or_else(|_| path::absolute(path)).ok();
    for (index, &(output, format)) in outputs.iter().enumerate() {
        if output == Path::new(STDIN) {
            return Err(say!("output.stdout"));
        }
        let trouble = if maze.is_some() && handle(output) == maze {
            say!("output.is-maze")
        } else if outputs[..index].iter().any(|other| full_name(other.0) == full_name(output)) {
            say!("output.shared")
        } else if output.is_file()
            && !may_replace(output, format).map_err(|it| about(output, Text::of_error(&it)))?
        {
            say!("output.other-kind", kind = format.0)
        } else {
            continue;
        };
        return Err(about(output, trouble));
    }
    Ok(())
}

fn may_replace(path: &Path, (_, openings): Format) -> io::Result<bool> {
    let mut head = Vec::new();
    // Asking to write as well is what refuses a file that is read-only.
    File::options().read(true).write(true).open(path)?.take(1024).read_to_end(&mut head)?;
    head.make_ascii_lowercase();
    // XML may open with a declaration and comments. The first tag after them names the kind.
    let is_markup = head.trim_ascii_start().starts_with(b"<");
    let is_tag = |it: &&[u8]| it[0] == b'<' && !it.starts_with(b"<?") && !it.starts_with(b"<!--");
    let tag = (0..head.len()).map(|at| &head[at..]).find(is_tag).filter(|_| is_markup);
    Ok(head.is_empty() || openings.iter().any(|it| tag.unwrap_or(&head).starts_with(it)))
}

/// Writes a draft beside `path`, and gives it that name once it is whole.
pub fn save(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<(), Text> {
    let failed = |error: io::Error| about(path, Text::of_error(&error));
    let fill = |file: File| {
        let mut file = BufWriter::new(file);
        write(&mut file).and_then(|()| file.flush())
    };
    // A pipe or a device has nothing to lose, and must stay what it is.
    if path.exists() && !path.is_file() {
        return File::create(path).and_then(fill).map_err(failed);
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let draft = target.with_file_name(format!(".mazebook-{}.part", process::id()));
    let file = File::create_new(&draft).map_err(failed)?;
    let kept = fs::metadata(&target).map_or(Ok(()), |old| file.set_permissions(old.permissions()));
    let saved = kept.and_then(|()| fill(file)).and_then(|()| fs::rename(&draft, &target));
    saved.inspect_err(|_| _ = fs::remove_file(&draft)).map_err(failed)
}
