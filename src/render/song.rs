//! The printout of Song's C program, byte for byte.

use std::io::{self, Write};

use crate::course::Algorithm;
use crate::replay::{Frame, Mark};
use crate::{Maze, Step, Watch};

/// Prints a grid after each cell's turn, and then the path with the goal first.
///
/// ```
/// use mazebook::{course::Algorithm, render::song};
///
/// let mut out = Vec::new();
/// song::trace(Algorithm::Dfs, &"SG".parse()?, &mut out)?;
/// assert_eq!(out, b"2 2 \n*********\n(0, 1)\n(0, 0)\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn trace(algorithm: Algorithm, maze: &Maze, mut out: impl Write) -> io::Result<()> {
    // The C program writes its mark over the start without looking at what was there.
    let mut maze = maze.clone();
    maze.set_open(maze.start(), true);

    let mut printer = Printer { frame: Frame::new(&maze), out: &mut out, result: Ok(()) };
    let path = algorithm.run(&maze, 0, &mut printer);
    let Printer { frame, result, .. } = printer;
    result?;
    match path {
        Some(path) => path.iter().rev().try_for_each(|point| writeln!(out, "{point}")),
        None => {
            print_maze(&frame, &mut out)?;
            writeln!(out, "No path!")
        }
    }
}

/// Prints 0 for an open cell, 1 for a wall and 2 for a marked cell, then a line of stars.
pub fn print_maze(frame: &Frame, mut out: impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    for row in frame.cells.rows() {
        line.clear();
        line.extend(row.iter().flat_map(|look| match look.mark {
            Mark::Unseen => *b"0 ",
            Mark::Wall => *b"1 ",
            Mark::Waiting | Mark::Examined | Mark::Route | Mark::Backtracked => *b"2 ",
        }));
        line.push(b'\n');
        out.write_all(&line)?;
    }
    out.write_all(b"*********\n")
}

/// Prints each grid as the search goes, so that a long run is never held in memory.
struct Printer<W> {
    frame: Frame,
    out: W,
    /// The first failure to write. After one, nothing more is tried.
    result: io::Result<()>,
}

impl<W: Write> Watch for Printer<W> {
    fn see(&mut self, step: Step) {
        // A turn is over when the next one begins.
        let ends_a_turn = matches!(step, Step::Examine { .. }) && self.frame.counters.examined > 0;
        if ends_a_turn && self.result.is_ok() {
            self.result = print_maze(&self.frame, &mut self.out);
        }
        self.frame.see(step);
    }
}
