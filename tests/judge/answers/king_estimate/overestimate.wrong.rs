use mazebook::Point;

fn estimate(from: Point, to: Point, _: usize) -> usize {
    10 * (from.row.abs_diff(to.row) + from.col.abs_diff(to.col))
}

// The judge calls your code from here.
harness::judge!(|case, _| estimate(case.start, case.goal, case.number));
