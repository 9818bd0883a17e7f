//! Any search, run and printed as one of the two original programs would print it.

use std::io::{self, Write};

use crate::render::{deng, song};
use crate::{Maze, course::Algorithm, replay::Frame};

/// Prints a grid after each cell's turn, and then the path with the goal first.
///
/// ```
/// use mazebook::{course::Algorithm, trace};
///
/// let mut out = Vec::new();
/// trace::song(Algorithm::Dfs, &"SG".parse()?, &mut out)?;
/// assert_eq!(out, b"2 2 \n*********\n(0, 1)\n(0, 0)\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn song(algorithm: Algorithm, maze: &Maze, out: impl Write) -> io::Result<()> {
    // The C program writes its mark over the start without looking at what was there.
    let mut maze = maze.clone();
    maze.set_open(maze.start(), true);

    let mut printer = song::Printer::new(&maze, out);
    let path = algorithm.run(&maze, 0, &mut printer);
    printer.finish(path.as_deref())
}

/// Prints whether there is a path, the picture at the end of the search, and the counters.
pub fn deng(algorithm: Algorithm, maze: &Maze, out: impl Write) -> io::Result<()> {
    let mut frame = Frame::new(maze);
    let path = algorithm.run(maze, 0, &mut frame);
    deng::print_run(maze, &frame, path.as_deref(), out)
}
