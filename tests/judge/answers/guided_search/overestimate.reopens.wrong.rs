use mazebook::chapters::astar::octile;
use mazebook::{Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    mazebook::chapters::dijkstra::cheapest_first(maze, |cell| octile(cell, maze.goal()) * 3, watch)
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
