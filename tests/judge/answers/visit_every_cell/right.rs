use mazebook::Maze;

fn tours(maze: &Maze) -> usize {
    let total = maze.open().points().filter(|&cell| maze.is_open(cell)).count();
    let mut paths = Vec::from_iter(maze.open_start().map(|cell| vec![cell]));
    let mut found = 0;
    while let Some(path) = paths.pop() {
        let last = path[path.len() - 1];
        found += usize::from(last == maze.goal() && path.len() == total);
        let fresh = maze.neighbors(last).filter(|cell| !path.contains(cell));
        paths.extend(fresh.map(|cell| [&path[..], &[cell]].concat()));
    }
    found
}

// The judge calls your code from here.
harness::judge!(|case, _| tours(&case.maze()));
