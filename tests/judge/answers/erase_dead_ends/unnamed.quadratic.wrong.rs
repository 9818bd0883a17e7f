use mazebook::{Path, Point};

fn path_of(walk: &[Point]) -> Path {
    let mut p: Path = vec![];
    for &c in walk {
        if p.contains(&c) {
            p.pop();
        } else {
            p.push(c);
        }
    }
    p
}

// The judge calls your code from here.
harness::judge!(|case, _| path_of(&harness::given::walk(case)));
