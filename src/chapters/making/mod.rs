//! Chapter 9: making mazes, which is chapter 4 with a pickaxe.
//!
//! ```text
//! in solid rock, dig out the first room and push it [start]
//! while the path is not empty:
//!     look from its last room, in random order,
//!         for a room two cells away that is solid
//!     if there is one:
//!         dig the door and the room, and push it    [advance]
//!     else:
//!         pop the room and go back through its door [backtrack]
//! every room is dug                                 [end]
//! ```
//!
//! Rooms are the cells whose row and column are both odd. Doors are the cells between two rooms.
//! Deng's recipe, [`random_walls`](super::labyrinth::random_walls), is with his chapter.

pub mod kruskal;
mod mine;
pub mod prim;
pub mod wilson;

pub use mine::rooms_beside;

use rand::{Rng, RngExt};

use super::random::shuffle;
use crate::maze::MazeError;
use crate::{Direction, Maze, Watch};
use mine::{FIRST_ROOM, Mine};

/// A maze with exactly one path between any two open cells, from the first room to the last.
///
/// An even `height` or `width` leaves a double wall at the bottom or on the right.
///
/// ```
/// use mazebook::chapters::{count, making, random::seeded};
///
/// let maze = making::perfect(9, 15, &mut seeded(1), ())?;
/// assert_eq!(count::shortest_paths(&maze).count(), 1);
/// # Ok::<(), mazebook::maze::MazeError>(())
/// ```
pub fn perfect(
    height: usize,
    width: usize,
    rng: &mut impl Rng,
    watch: impl Watch,
) -> Result<Maze, MazeError> {
    let mut mine = Mine::new(height, width, watch)?;
    let mut path = vec![mine.dig(FIRST_ROOM, None)];
    while let Some(&here) = path.last() {
        let mut order = Direction::STRAIGHT;
        shuffle(&mut order, rng);
        if let Some(&way) = order.iter().find(|&&way| mine.is_solid(here.step(way).step(way))) {
            let door = mine.dig(here.step(way), Some(here));
            path.push(mine.dig(door.step(way), Some(door)));
        } else {
            path.pop();
            mine.backtrack(here, path.last().copied());
        }
    }
    mine.into_maze()
}

/// Opens each wall that stands between two rooms, with the given `chance`.
/// In a perfect maze, every door opened makes one new loop.
pub fn add_loops(maze: &mut Maze, chance: f64, rng: &mut impl Rng) {
    for cell in maze.open().points() {
        let (one_side, other_side) = match (cell.row % 2, cell.col % 2) {
            (1, 0) => (Direction::Left, Direction::Right),
            (0, 1) => (Direction::Up, Direction::Down),
            _ => continue,
        };
        let is_door = maze.is_open(cell.step(one_side)) && maze.is_open(cell.step(other_side));
        if is_door && rng.random::<f64>() < chance {
            maze.set_open(cell, true);
        }
    }
}
