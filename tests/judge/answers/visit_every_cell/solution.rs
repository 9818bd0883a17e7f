use mazebook::{Grid, Maze, Point};

fn tours(maze: &Maze) -> usize {
    let Some(start) = maze.open_start() else { return 0 };
    let open_cells = maze.open().cells().iter().filter(|&&open| open).count();
    tours_from(maze, start, open_cells - 1, &mut maze.grid_of(false))
}

/// The ways to go on from `here` to the goal through all of the `unused` cells.
fn tours_from(maze: &Maze, here: Point, unused: usize, used: &mut Grid<bool>) -> usize {
    if here == maze.goal() {
        return usize::from(unused == 0);
    }
    used[here] = true;
    let mut ways = 0;
    for next in maze.neighbors(here) {
        if !used[next] {
            ways += tours_from(maze, next, unused - 1, used);
        }
    }
    used[here] = false;
    ways
}

// The judge calls your code from here.
harness::judge!(|case, _| tours(&case.maze()));
