use std::collections::HashMap;

use mazebook::{Path, Point};

fn path_of(walk: &[Point]) -> Path {
    let last_seen: HashMap<Point, usize> = walk.iter().copied().zip(0..).collect();
    let onward = |cell: &Point| walk.get(last_seen[cell] + 1).copied();
    std::iter::successors(walk.first().copied(), onward).collect()
}

// The judge calls your code from here.
harness::judge!(|case, _| path_of(&harness::given::walk(case)));
