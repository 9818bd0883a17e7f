use mazebook::Point;

fn estimate(from: Point, to: Point, diagonal: usize) -> usize {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    // Two straight moves can always stand in for a diagonal one.
    rows.min(cols) * diagonal.min(20) + rows.abs_diff(cols) * 10
}

// The judge calls your code from here.
harness::judge!(|case, _| estimate(case.start, case.goal, case.number));
