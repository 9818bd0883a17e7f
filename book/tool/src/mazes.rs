//! The mazes that pages ask for by name.

use anyhow::{Context, Result, anyhow, bail};
use mazebook::maze::{Moves, Terrain, samples};
use mazebook::{Grid, Maze, Point};

use crate::edition::{read, repository};

/// `song`, `deng`, `room-SIDE` (empty, corner to corner), or a file `book/mazes/NAME.maze`.
/// The name may be followed by `+8` for diagonals, and `+enter` or `+climb` for weights.
pub fn named(name: &str) -> Result<Maze> {
    let mut parts = name.split('+');
    let base = parts.next().unwrap_or_default();
    let file = || read(&repository().join("book/mazes").join(format!("{base}.maze")));
    let mut maze = match (base, base.strip_prefix("room-")) {
        ("song", _) => samples::song(),
        ("deng", _) => samples::deng(),
        (_, Some(side)) => room(side.parse()?)?,
        _ => {
            let walls = file()?.replace(|cell: char| cell.is_ascii_digit(), ".");
            walls.parse().map_err(|error| anyhow!("{error}"))?
        }
    };
    for option in parts {
        maze = match option {
            "8" => maze.with_moves(Moves::Eight),
            "enter" => maze.with_terrain(Terrain::Enter(weights(&file()?)?))?,
            "climb" => maze.with_terrain(Terrain::Climb(weights(&file()?)?))?,
            _ => bail!("there is no option called `{option}`"),
        };
    }
    Ok(maze)
}

/// An empty square, from the top left to the bottom right.
pub fn room(side: usize) -> Result<Maze> {
    let last = side.saturating_sub(1);
    Ok(Maze::new(Grid::new(side, side, true), Point::new(0, 0), Point::new(last, last))?)
}

fn weights(text: &str) -> Result<Grid<u16>> {
    let cells = text.lines().flat_map(str::chars).map(|cell| cell.to_digit(10).unwrap_or(1) as u16);
    Grid::from_cells(text.lines().next().map_or(0, str::len), cells.collect())
        .context("ragged rows")
}
