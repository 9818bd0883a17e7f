use mazebook::Point;

fn estimate(from: Point, to: Point, diagonal: usize) -> usize {
    let (a, b) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    (0..=a.min(b)).map(|slants| slants * diagonal + (a + b - 2 * slants) * 10).min().unwrap()
}

// The judge calls your code from here.
harness::judge!(|case, _| estimate(case.start, case.goal, case.number));
