use mazebook::Maze;
use mazebook::chapters::count::{BigUint, Levels};

use std::collections::HashMap;
fn count(maze: &Maze) -> BigUint {
    let lv = Levels::of(maze);
    let mut n: HashMap<_, BigUint> = HashMap::new();
    for &c in lv.order() {
        let mut t = BigUint::from((c == maze.start()) as u8);
        for p in lv.nearer(c) {
            t += &n[&p];
        }
        n.insert(c, t);
    }
    n.remove(&maze.goal()).unwrap()
}

// The judge calls your code from here.
harness::judge!(|case, _| count(&case.maze()));
