use mazebook::Maze;

fn average_cells(maze: &Maze) -> f64 {
    if !maze.is_open(maze.start()) || !maze.is_open(maze.goal()) {
        return 0.0;
    }
    let mut marked = maze.grid_of(false);
    let mut stack = vec![(maze.start(), 1)];
    let mut reachable: usize = 0;
    let mut on_path: Option<usize> = None;
    while let Some((here, length)) = stack.pop() {
        marked[here] = true;
        reachable += 1;
        if here == maze.goal() {
            on_path = Some(length);
            continue;
        }
        for next in maze.neighbors(here) {
            if !marked[next] {
                stack.push((next, length + 1));
            }
        }
    }
    match on_path {
        // A side branch comes before the right way in half of the shuffles.
        Some(on_path) => on_path as f64 + (reachable - on_path) as f64 / 2.0,
        None => reachable as f64,
    }
}

// The judge calls your code from here.
harness::judge!(|case, _| average_cells(&case.maze()));
