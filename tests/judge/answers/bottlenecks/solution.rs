use mazebook::chapters::count::Levels;
use mazebook::{Maze, Point};

fn bottlenecks(maze: &Maze) -> Vec<Point> {
    let levels = Levels::of(maze);
    let mut found = Vec::new();
    // The cells of one level that are on some shortest path.
    let mut useful = Vec::from_iter(levels.level(maze.goal()).map(|_| maze.goal()));
    while !useful.is_empty() {
        if let [only] = useful[..] {
            found.push(only);
        }
        useful = useful.iter().flat_map(|&cell| levels.nearer(cell)).collect();
        useful.sort();
        useful.dedup();
    }
    found.reverse();
    found
}

// The judge calls your code from here.
harness::judge!(|case, _| bottlenecks(&case.maze()));
