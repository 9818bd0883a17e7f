use std::collections::{HashSet, VecDeque};

fn two_jugs(sizes: [usize; 2], wanted: usize) -> Option<usize> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_jugs(case, two_jugs));
