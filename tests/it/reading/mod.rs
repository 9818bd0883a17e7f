//! The reader: what it takes, what it refuses, and that nothing upsets it.

mod accepted;
mod arrays;
mod bytes;
mod fuzz;
mod legends;
mod pictures;
mod refused;
mod remarks;
mod scenarios;
mod spellings;

use mazebook::Point;
use mazebook::maze::read::{self, Options, Original, ReadError, Reading, Weights};

/// The options that `flags` stand for, as the command line would take them.
fn options(flags: &str) -> Options {
    let mut options = Options::default();
    let point = |value: &str| {
        let (row, col) = value.split_once(',').unwrap();
        Some(Point::new(row.parse().unwrap(), col.parse().unwrap()))
    };
    for flag in flags.split_whitespace().collect::<Vec<_>>().chunks(2) {
        match *flag {
            ["--start", value] if !value.contains(',') => options.start_symbol = Some(value.into()),
            ["--goal", value] if !value.contains(',') => options.goal_symbol = Some(value.into()),
            ["--start", value] => options.start = point(value),
            ["--goal", value] => options.goal = point(value),
            ["--wall", value] => options.wall = Some(value.into()),
            ["--floor", value] => options.floor = Some(value.into()),
            ["--scale", value] => options.scale = value.parse().ok(),
            ["--weights", "enter"] => options.weights = Some(Weights::Enter),
            ["--weights", "climb"] => options.weights = Some(Weights::Climb),
            ["trace", "dfs"] => options.original = Some(Original::Song),
            ["trace", "labyrinth"] => options.original = Some(Original::Deng),
            _ => panic!("{flag:?} is no flag"),
        }
    }
    options
}

/// The `usual` number of random mazes. `READING_TIMES=100` tries a hundred times as many.
fn times(usual: u64) -> u64 {
    usual * std::env::var("READING_TIMES").map_or(1, |times| times.parse().unwrap())
}

fn read(text: &str, flags: &str) -> Result<Reading, ReadError> {
    read::text(text, &options(flags))
}
