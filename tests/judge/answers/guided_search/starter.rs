use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazebook::chapters::astar::{manhattan, octile};
use mazebook::chapters::dijkstra::Routes;
use mazebook::maze::Moves;
use mazebook::{Cost, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
