//! Deng's recipe for a random maze.

use rand::{Rng, RngExt};

use crate::chapters::random::seeded;
use crate::maze::{MazeError, solid};
use crate::{Maze, Point};

/// One more than the longest side that [`rand_laby`] makes.
const LABY_MAX: usize = 40;

/// A square maze with a side of 20 to 39, a quarter of it walls. It need not be solvable.
///
/// ```
/// use mazebook::chapters::labyrinth::rand_laby;
///
/// assert_eq!(rand_laby(7), rand_laby(7));
/// assert_ne!(rand_laby(7), rand_laby(8));
/// ```
pub fn rand_laby(seed: u64) -> Maze {
    let mut rng = seeded(seed);
    let size = rng.random_range(LABY_MAX / 2..LABY_MAX);
    random_walls(size, size, 0.25, &mut rng).expect("every such size is allowed")
}

/// A room with a wall all round and the ends anywhere inside. Each other cell inside is a wall
/// with the chance `density`.
pub fn random_walls(
    height: usize,
    width: usize,
    density: f64,
    rng: &mut impl Rng,
) -> Result<Maze, MazeError> {
    let mut open = solid(height, width)?;
    for row in 1..height - 1 {
        for col in 1..width - 1 {
            open[Point::new(row, col)] = rng.random::<f64>() >= density;
        }
    }
    let mut inside = || Point::new(rng.random_range(1..height - 1), rng.random_range(1..width - 1));
    let (start, goal) = (inside(), inside());
    open[start] = true;
    open[goal] = true;
    Maze::new(open, start, goal)
}
