use mazebook::chapters::count::Levels;
use mazebook::{Maze, Point};

fn bottlenecks(maze: &Maze) -> Vec<Point> {
    let mut turned = maze.clone();
    turned.set_ends(maze.goal(), maze.start()).unwrap();
    let (out, back) = (Levels::of(maze), Levels::of(&turned));
    let Some(length) = out.level(maze.goal()) else { return vec![] };
    let mut by_level = vec![vec![]; length + 1];
    for cell in maze.open().points() {
        match (out.level(cell), back.level(cell)) {
            (Some(a), Some(b)) if a + b == length => by_level[a].push(cell),
            _ => {}
        }
    }
    by_level.into_iter().filter(|cells| cells.len() == 1).flatten().collect()
}

// The judge calls your code from here.
harness::judge!(|case, _| bottlenecks(&case.maze()));
