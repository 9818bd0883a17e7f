//! A search with a bug in it, and the three parts of a property test that finds the bug.

use rand::{Rng, RngExt};

use crate::chapters::graphs::shortest_path;
use crate::{Grid, Maze, Path, Point, Watch};

/// BFS, by someone who took row 0 to be outside the maze.
pub fn suspect(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let neighbors = |cell| maze.neighbors(cell).filter(|next| next.row > 0).collect();
    shortest_path(maze.open_start()?, |cell| cell == maze.goal(), neighbors, watch)
}

/// How many moves a shortest path has, found by the plainest method and not by a quick one.
///
/// ```
/// use mazebook::{chapters::testing::fewest_moves, maze::samples};
///
/// assert_eq!(fewest_moves(&samples::song()), Some(8));
/// ```
pub fn fewest_moves(maze: &Maze) -> Option<usize> {
    let mut reached = maze.grid_of(false);
    reached[maze.open_start()?] = true;
    let mut moves = 0;
    while !reached[maze.goal()] {
        let before = reached.clone();
        for cell in before.points().filter(|&cell| before[cell]) {
            maze.neighbors(cell).for_each(|next| reached[next] = true);
        }
        if reached == before {
            return None;
        }
        moves += 1;
    }
    Some(moves)
}

/// Whether the suspect and the oracle differ on the number of moves.
pub fn disagrees(maze: &Maze) -> bool {
    suspect(maze, ()).map(|path| path.len() - 1) != fewest_moves(maze)
}

/// A maze of any shape up to `max_side`, with few walls or many, and its ends anywhere.
pub fn any_maze(max_side: usize, rng: &mut impl Rng) -> Maze {
    let (height, width) = (rng.random_range(1..=max_side), rng.random_range(1..=max_side));
    let density = rng.random_range(0.0..0.45);
    let open = Grid::new(height, width, ()).map(|()| !rng.random_bool(density));
    let mut anywhere = || Point::new(rng.random_range(0..height), rng.random_range(0..width));
    Maze::new(open, anywhere(), anywhere()).expect("both ends are inside")
}
