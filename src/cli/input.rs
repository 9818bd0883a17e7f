//! The maze that a command is given, and the flags that say how to read it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use mazebook::maze::read::{self, Options, Reading, Weights};
use mazebook::{Point, maze::Moves, say, words::ToText};

use super::Result;
use super::show::{Failure, shown};

/// The name that stands for standard input.
pub const STDIN: &str = "-";

#[derive(clap::Args)]
pub struct Input {
    pub file: PathBuf,
    #[command(flatten)]
    flags: Flags,
}

impl Input {
    pub fn read(&self) -> Result<Reading> {
        let reading = read_maze(&self.file, &self.flags.options())?;
        reading.check_ends().map_err(about(&self.file))?;
        Ok(reading)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "reading")]
pub struct Flags {
    #[arg(long, value_name = "ROW,COLUMN", value_parser = point, requires = "file")]
    #[arg(allow_hyphen_values = true)]
    start: Option<Point>,
    #[arg(long, value_name = "ROW,COLUMN", value_parser = point, requires = "file")]
    #[arg(allow_hyphen_values = true)]
    goal: Option<Point>,
    #[arg(long, value_name = "CHARS", requires = "file", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    wall: Option<String>,
    #[arg(long, value_parser = weights(), requires = "file")]
    weights: Option<Weights>,
    #[arg(long, value_parser = moves(), default_value = "4", requires = "file")]
    moves: Moves,
}

impl Flags {
    pub fn options(&self) -> Options {
        let &Self { start, goal, ref wall, weights, moves } = self;
        Options { start, goal, wall: wall.clone(), weights, moves, original: None }
    }
}

pub fn read_maze(path: &Path, options: &Options) -> Result<Reading> {
    read::file(open(path)?, options).map_err(about(path))
}

pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new(STDIN) {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).map_err(about(path))?))
}

/// Puts the name of the file before an error.
pub fn about<E: ToText>(path: &Path) -> impl Fn(E) -> Failure {
    let is_stdin = path == Path::new(STDIN);
    let file = if is_stdin { say!("command.stdin") } else { path.display().to_text() };
    move |cause| say!("command.about", file, cause).into()
}

pub fn moves() -> impl TypedValueParser<Value = Moves> {
    PossibleValuesParser::new(["4", "8"])
        .map(|it| if it == "4" { Moves::Four } else { Moves::Eight })
}

fn weights() -> impl TypedValueParser<Value = Weights> {
    let names = PossibleValuesParser::new(["enter", "climb"]);
    names.map(|it| if it == "enter" { Weights::Enter } else { Weights::Climb })
}

/// `1,3`, or `(1, 3)` as the output writes it.
fn point(text: &str) -> std::result::Result<Point, String> {
    let (row, col) = pair(text.trim_matches(['(', ')']), &[',', '，'])
        .ok_or_else(|| shown(&say!("command.bad-point")))?;
    Ok(Point::new(row, col))
}

/// Two whole numbers with one of `separators` between them.
pub fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}
