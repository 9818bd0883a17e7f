use mazebook::{Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    mazebook::chapters::bfs::search(maze, watch)
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
