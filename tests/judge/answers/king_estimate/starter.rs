use mazebook::Point;

fn estimate(from: Point, to: Point, diagonal: usize) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| estimate(case.start, case.goal, case.number));
