//! The maze that a command is given, and the flags that say how to read it.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{error::Error, fmt::Display, fs::File};

use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use mazebook::maze::read::{self, Options, Reading, Weights};
use mazebook::{Point, maze::Moves};

use super::Result;

/// The name that stands for standard input.
pub const STDIN: &str = "-";

#[derive(clap::Args)]
pub struct Input {
    /// The maze: a grid, a matrix, source code, a Moving AI map or a PNG; - for standard input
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
#[command(next_help_heading = "Reading the maze")]
pub struct Flags {
    /// The start, counted from 0 [default: a marker, a corner or a gap]
    #[arg(long, value_name = "ROW,COLUMN", value_parser = point, requires = "file")]
    #[arg(allow_hyphen_values = true)]
    start: Option<Point>,
    /// The goal, likewise
    #[arg(long, value_name = "ROW,COLUMN", value_parser = point, requires = "file")]
    #[arg(allow_hyphen_values = true)]
    goal: Option<Point>,
    /// The characters that are walls; 0 where 1 means open
    #[arg(long, value_name = "CHARS", requires = "file", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    wall: Option<String>,
    /// Read numbers as costs to enter a cell, or as heights
    #[arg(long, value_parser = weights(), requires = "file")]
    weights: Option<Weights>,
    /// 8 adds diagonal moves, which cut no corners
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
pub fn about<E: Display>(path: &Path) -> impl Fn(E) -> Box<dyn Error> {
    let name = if path == Path::new(STDIN) { Path::new("standard input") } else { path };
    move |error| format!("{}: {error}", name.display()).into()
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
fn point(text: &str) -> std::result::Result<Point, &'static str> {
    let (row, col) = pair(text.trim_matches(['(', ')']), &[',', '，'])
        .ok_or("write a row and a column, counted from 0, as in 1,3")?;
    Ok(Point::new(row, col))
}

/// Two whole numbers with one of `separators` between them.
pub fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}
