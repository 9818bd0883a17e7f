//! # Fool a hasty search
//!
//! *An hour.* To make A\* faster, someone has multiplied its estimate by ten:
//! `cheapest_first(maze, |cell| manhattan(cell, maze.goal()) * 10, ())`. Show what that costs.
//!
//! Build a maze of `height` rows and `width` columns, each from 7 to 30, on which that search finds a
//! path, but not a shortest one. It is flat, with four moves. Make a floor plan with
//! `Grid::new(height, width, false)`, set the open cells to `true`, and finish with
//! `Maze::new(open, start, goal).unwrap()`.
//!
//! ```text
//! S.....G      will not do: with only one path, the search cannot choose the wrong one
//! ```
//!
//! Check it with `cargo learn check fool_astar`.
//! Stuck? Try `cargo learn hint fool_astar`.

use mazebook::{Grid, Maze, Point};

fn trap(height: usize, width: usize) -> Maze {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| trap(case.height(), case.width()).to_string());
