//! The printout of Song's C program, byte for byte.

use std::io::{self, Write};

use crate::replay::{Frame, Mark};
use crate::{Maze, Point, Step, Watch};

/// Prints 0 for an open cell, 1 for a wall and 2 for a marked cell, then a line of stars.
pub fn print_maze(frame: &Frame, mut out: impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    for row in frame.cells.rows() {
        line.clear();
        line.extend(row.iter().flat_map(|look| match look.mark {
            Mark::Unseen => *b"0 ",
            Mark::Wall => *b"1 ",
            Mark::Scanned | Mark::Waiting | Mark::Examined | Mark::Route | Mark::Backtracked => {
                *b"2 "
            }
        }));
        line.push(b'\n');
        out.write_all(&line)?;
    }
    out.write_all(b"*********\n")
}

/// Prints each grid as the search goes, so that a long run is never held in memory.
#[derive(Debug)]
pub struct Printer<W> {
    frame: Frame,
    out: W,
    /// The first failure to write. After one, nothing more is tried.
    result: io::Result<()>,
}

impl<W: Write> Printer<W> {
    /// A printer for a search of `maze`.
    pub fn new(maze: &Maze, out: W) -> Self {
        Self { frame: Frame::new(maze), out, result: Ok(()) }
    }

    /// Prints the `path` with the goal first, or else the last grid and that there is none.
    pub fn finish(mut self, path: Option<&[Point]>) -> io::Result<()> {
        self.result?;
        match path {
            Some(path) => path.iter().rev().try_for_each(|point| writeln!(self.out, "{point}")),
            None => {
                print_maze(&self.frame, &mut self.out)?;
                writeln!(self.out, "No path!")
            }
        }
    }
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
