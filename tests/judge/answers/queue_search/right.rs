use mazebook::chapters::bfs::Signs;
use mazebook::{Direction, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut signs = Signs::new(maze, watch);
    let mut level = vec![signs.start()?];
    while !level.iter().any(|&cell| signs.is_goal(cell)) {
        for cell in std::mem::take(&mut level).into_iter().rev() {
            for way in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
                if signs.is_available(cell.step(way)) {
                    level.push(cell.step(way));
                    signs.visit(cell.step(way), cell);
                }
            }
        }
        dbg!(&level).first()?;
    }
    Some(signs.path_to(maze.goal()))
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
