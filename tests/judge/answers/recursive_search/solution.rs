use mazebook::{Grid, Maze, Path, Point};

fn search(maze: &Maze) -> Option<Path> {
    let mut path = Vec::new();
    explore(maze, maze.open_start()?, &mut maze.grid_of(false), &mut path).then_some(path)
}

/// Extends `path` through `here` to the goal, or leaves it as it was and returns `false`.
fn explore(maze: &Maze, here: Point, marked: &mut Grid<bool>, path: &mut Path) -> bool {
    marked[here] = true;
    path.push(here);
    if here == maze.goal() {
        return true;
    }
    for next in maze.neighbors(here) {
        if !marked[next] && explore(maze, next, marked, path) {
            return true;
        }
    }
    path.pop();
    false
}

// The judge calls your code from here.
harness::judge!(|case, _| search(&case.maze()));
