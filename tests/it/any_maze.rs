//! Seeded random mazes for property tests: any shape, no outer wall, and the ends anywhere.

use mazebook::chapters::random::seeded;
use mazebook::maze::{Moves, Terrain};
use mazebook::{Grid, Maze, Point};
use rand::{Rng, RngExt};

/// `count` flat mazes with sides up to `max_side`. Some have an end in a wall.
pub fn plain(count: u64, max_side: usize) -> impl Iterator<Item = Maze> {
    (0..count).map(move |seed| one(max_side, &mut seeded(seed)))
}

/// The same mazes on every kind of terrain, with four moves and with eight.
pub fn weighted(count: u64, max_side: usize) -> impl Iterator<Item = Maze> {
    (0..count).map(move |seed| {
        let mut rng = seeded(seed);
        let maze = one(max_side, &mut rng);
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

fn one(max_side: usize, rng: &mut impl Rng) -> Maze {
    let (height, width) = (rng.random_range(1..=max_side), rng.random_range(1..=max_side));
    let density = rng.random_range(0.0..0.45);
    let open = Grid::new(height, width, ()).map(|()| !rng.random_bool(density));
    let mut anywhere = || Point::new(rng.random_range(0..height), rng.random_range(0..width));
    Maze::new(open, anywhere(), anywhere()).unwrap()
}
