use mazebook::{Maze, Path};

/// With an oracle of its own: lower each distance until none falls.
fn check(maze: &Maze, answer: Option<Path>) {
    let mut distance = maze.grid_of(usize::MAX / 2);
    distance[maze.start()] = 0;
    let mut has_fallen = maze.is_open(maze.start());
    while std::mem::take(&mut has_fallen) {
        for cell in maze.open().points().filter(|&cell| maze.is_open(cell)) {
            let best = maze.neighbors(cell).map(|next| distance[next] + 1).min();
            if let Some(best) = best.filter(|&best| best < distance[cell]) {
                (distance[cell], has_fallen) = (best, true);
            }
        }
    }
    let Some(path) = answer else {
        return assert!(!maze.is_open(maze.start()) || distance[maze.goal()] == usize::MAX / 2);
    };
    assert!(path[path.len() - 1] == maze.goal());
    for (moves, &cell) in path.iter().enumerate() {
        let before = path[moves.saturating_sub(1)];
        assert!(maze.is_open(cell) && distance[cell] == moves);
        assert!(before.row.abs_diff(cell.row) + before.col.abs_diff(cell.col) <= 1);
    }
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::testing::checks(case, check));
