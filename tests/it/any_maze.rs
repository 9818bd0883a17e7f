//! Seeded random mazes for property tests: any shape, no outer wall, and the ends anywhere.

use mazebook::Maze;
use mazebook::chapters::random::seeded;
use mazebook::chapters::testing::any_maze;
use mazebook::maze::{Moves, Terrain};
use rand::RngExt;

/// `count` flat mazes with sides up to `max_side`. Some have an end in a wall.
pub fn plain(count: u64, max_side: usize) -> impl Iterator<Item = Maze> {
    (0..count).map(move |seed| any_maze(max_side, &mut seeded(seed)))
}

/// The same mazes on every kind of terrain, with four moves and with eight.
pub fn weighted(count: u64, max_side: usize) -> impl Iterator<Item = Maze> {
    (0..count).map(move |seed| {
        let mut rng = seeded(seed);
        let maze = any_maze(max_side, &mut rng);
        let lowest = rng.random_range(0..3);
        let weights = maze.open().map(|_| rng.random_range(lowest..10));
        let terrain = match seed % 3 {
            0 => Terrain::Flat,
            1 => Terrain::Enter(weights),
            _ => Terrain::Climb(weights),
        };
        let moves = if seed % 2 == 0 { Moves::Four } else { Moves::Eight };
        maze.with_terrain(terrain).unwrap().with_moves(moves)
    })
}
