use mazebook::{Path, Point};

fn path_of(walk: &[Point]) -> Path {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| path_of(&harness::given::walk(case)));
