use std::collections::BTreeMap;

use mazebook::Maze;
use mazebook::chapters::count::BigUint;

fn count(maze: &Maze) -> BigUint {
    let mut wave = BTreeMap::from_iter(maze.open_start().map(|cell| (cell, BigUint::from(1_u8))));
    let mut done = maze.grid_of(false);
    while !wave.is_empty() && !wave.contains_key(&maze.goal()) {
        wave.keys().for_each(|&cell| done[cell] = true);
        for (cell, ways) in std::mem::take(&mut wave) {
            for next in maze.neighbors(cell).filter(|&next| !done[next]) {
                *wave.entry(next).or_default() += &ways;
            }
        }
    }
    wave.remove(&maze.goal()).unwrap_or_default()
}

// The judge calls your code from here.
harness::judge!(|case, _| count(&case.maze()));
