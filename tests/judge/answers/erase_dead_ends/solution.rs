use mazebook::{Path, Point};

fn path_of(walk: &[Point]) -> Path {
    let mut path = Vec::new();
    for &cell in walk {
        if path.len() >= 2 && path[path.len() - 2] == cell {
            path.pop();
        } else {
            path.push(cell);
        }
    }
    path
}

// The judge calls your code from here.
harness::judge!(|case, _| path_of(&harness::given::walk(case)));
