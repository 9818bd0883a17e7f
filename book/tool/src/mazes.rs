//! The mazes that pages ask for by name.

use anyhow::{Result, bail};
use mazebook::chapters::{random::seeded, testing::any_maze};
use mazebook::maze::read::{self, Options, Weights};
use mazebook::maze::{Moves, samples};
use mazebook::{Grid, Maze, Point};

use crate::files::{read, repository};

/// `song`, `deng`, `room-SIDE` (empty, corner to corner), `any-SEED` (as the property test of the
/// chapter on testing makes it), or a file `book/mazes/NAME.maze`.
/// The name may be followed by `+8` for diagonals, and a file's by `+enter` or `+climb`.
pub fn named(name: &str) -> Result<Maze> {
    let mut parts = name.split('+');
    let base = parts.next().unwrap_or_default();
    let mut options = Options::default();
    for option in parts {
        match option {
            "8" => options.moves = Moves::Eight,
            "enter" => options.weights = Some(Weights::Enter),
            "climb" => options.weights = Some(Weights::Climb),
            _ => bail!("there is no option called `{option}`"),
        }
    }
    let maze = match (base, base.split_once('-')) {
        ("song", _) => samples::song(),
        ("deng", _) => samples::deng(),
        (_, Some(("room", side))) => room(side.parse()?)?,
        (_, Some(("any", seed))) => any(seed.parse()?),
        _ => {
            let text = read(&repository().join("book/mazes").join(format!("{base}.maze")))?;
            read::text(&text, &options)?.maze
        }
    };
    Ok(maze.with_moves(options.moves))
}

/// The maze that the property test of the chapter on testing makes from `seed`.
pub fn any(seed: u64) -> Maze {
    any_maze(8, &mut seeded(seed))
}

/// An empty square, from the top left to the bottom right.
pub fn room(side: usize) -> Result<Maze> {
    let last = side.saturating_sub(1);
    Ok(Maze::new(Grid::new(side, side, true), Point::new(0, 0), Point::new(last, last))?)
}
