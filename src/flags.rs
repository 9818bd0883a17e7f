//! The flags that say how to read a maze, for any command that takes one.

use std::io::{self, Read};
use std::{env, fs::File, path::Path};

use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};

use crate::maze::read::{self, Options, ReadError, Reading, Weights};
use crate::words::{Language, Text, ToText};
use crate::{Point, maze::Moves, say};

/// The name that stands for standard input.
pub const STDIN: &str = "-";

/// [`Options`] as a command line gives them. The command must have an argument called `file`.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "reading", about = None, long_about = None)]
pub struct Flags {
    #[arg(long, value_name = "CELL", value_parser = end, requires = "file")]
    #[arg(allow_hyphen_values = true)]
    start: Option<End>,
    #[arg(long, value_name = "CELL", value_parser = end, requires = "file")]
    #[arg(allow_hyphen_values = true)]
    goal: Option<End>,
    #[arg(long, value_name = "SYMBOLS", requires = "file", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    wall: Option<String>,
    #[arg(long, value_name = "SYMBOLS", requires = "file", allow_hyphen_values = true)]
    floor: Option<String>,
    #[arg(long, value_parser = weights(), requires = "file")]
    weights: Option<Weights>,
    #[arg(long, value_parser = moves(), default_value = "4", requires = "file")]
    moves: Moves,
    #[arg(long, value_name = "PIXELS", requires = "file")]
    scale: Option<usize>,
}

/// A point or a symbol.
type End = (Option<Point>, Option<String>);

impl Flags {
    /// What the flags say.
    pub fn options(&self) -> Options {
        let (start, start_symbol) = self.start.clone().unwrap_or_default();
        let (goal, goal_symbol) = self.goal.clone().unwrap_or_default();
        let (wall, floor) = (self.wall.clone(), self.floor.clone());
        let Self { weights, moves, scale, .. } = *self;
        let original = None;
        Options {
            start,
            goal,
            start_symbol,
            goal_symbol,
            wall,
            floor,
            weights,
            moves,
            scale,
            original,
        }
    }

    /// Reads a maze whose ends are both open, as [`read_maze`] does.
    pub fn read(&self, file: &Path, program: &str) -> Result<Reading, Text> {
        let reading = read_maze(file, &self.options(), program)?;
        reading.check_ends().map(|()| reading).map_err(|error| about(file, error.text()))
    }
}

/// Reads a maze. A refusal repeats the command line of `program` for each plausible reading.
pub fn read_maze(file: &Path, options: &Options, program: &str) -> Result<Reading, Text> {
    read::file(open(file)?, options).map_err(|error| about(file, advice(&error, program)))
}

/// Opens a file, or standard input.
pub fn open(file: &Path) -> Result<Box<dyn Read>, Text> {
    if file == Path::new(STDIN) {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(file).map_err(|error| about(file, Text::of_error(&error)))?))
}

/// Puts the name of the file before the `cause` of a failure.
pub fn about(file: &Path, cause: impl ToText) -> Text {
    let is_stdin = file == Path::new(STDIN);
    let file = if is_stdin { say!("command.stdin") } else { file.display().to_text() };
    say!("command.about", file, cause = cause.to_text())
}

fn advice(error: &ReadError, program: &str) -> Text {
    let choices = error.choices.iter();
    let choices = choices.map(|it| {
        say!(
            "command.choice",
            label = it.label,
            command = format!("{program} {}", arguments(&it.options))
        )
    });
    match error.choices.len() {
        0 => error.text(),
        _ => say!("command.choices", cause = error.text(), choices = Text::from_iter(choices)),
    }
}

/// This program's arguments, with `options` in place of its flags for reading.
fn arguments(options: &Options) -> String {
    let point = |it: Point| format!("{},{}", it.row, it.col);
    let flags = [
        ("--wall", options.wall.clone()),
        ("--floor", options.floor.clone()),
        ("--start", options.start.map(point).or(options.start_symbol.clone())),
        ("--goal", options.goal.map(point).or(options.goal_symbol.clone())),
        ("--weights", options.weights.map(|it| format!("{it:?}").to_lowercase())),
        ("--scale", options.scale.map(|it| it.to_string())),
    ];
    let mut given = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let mut words = Vec::new();
    while let Some(word) = given.next() {
        match flags.iter().find(|flag| word.split('=').next() == Some(flag.0)) {
            Some(flag) if flag.0 == word => drop(given.next()),
            Some(_) => {}
            None => words.push(word),
        }
    }
    let flags = flags.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?]));
    // After `--` a flag would be taken for a file.
    let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    words.splice(end..end, flags.flatten());
    Vec::from_iter(words.iter().map(|word| quoted(word))).join(" ")
}

/// Double quotes suit every shell, cmd.exe included, but for the few signs that they expand.
fn quoted(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_.,/:=+".contains(c) || cfg!(windows) && c == '\\';
    if word.chars().all(is_plain) {
        word.into()
    } else if word.contains(['$', '`', '"', '!']) || cfg!(unix) && word.contains('\\') {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}

/// `4` or `8`.
pub fn moves() -> impl TypedValueParser<Value = Moves> {
    let names = PossibleValuesParser::new(["4", "8"]);
    names.map(|it| if it == "4" { Moves::Four } else { Moves::Eight })
}

fn weights() -> impl TypedValueParser<Value = Weights> {
    let names = PossibleValuesParser::new(["enter", "climb"]);
    names.map(|it| if it == "enter" { Weights::Enter } else { Weights::Climb })
}

/// `1,3`, or `(1, 3)` as the output writes it. Whatever has no comma is a symbol.
fn end(text: &str) -> Result<End, String> {
    let bad = || say!("command.bad-point").in_language(Language::of_user());
    let Some((row, col)) = text.trim_matches(['(', ')']).split_once([',', '，']) else {
        return if text.is_empty() { Err(bad()) } else { Ok((None, Some(text.into()))) };
    };
    let (row, col) = row.trim().parse().ok().zip(col.trim().parse().ok()).ok_or_else(bad)?;
    Ok((Some(Point::new(row, col)), None))
}
