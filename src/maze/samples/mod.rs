//! The mazes of the two texts that the course grows from.

use super::Maze;

/// The 5 × 5 maze of Song Jinshan's depth-first search.
pub fn song() -> Maze {
    include_str!("song.maze").parse().expect("the sample is a maze")
}

/// The 16 × 16 maze of a study note on Deng Junhui's labyrinth.
///
/// It is a reconstruction. The note gives three counts and no picture. Deng's generator, run at
/// size 16 on Visual C's unseeded `rand()`, makes this maze, which gives the same three counts.
pub fn deng() -> Maze {
    include_str!("deng.maze").parse().expect("the sample is a maze")
}
