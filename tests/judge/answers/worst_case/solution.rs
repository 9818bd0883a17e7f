use mazebook::Point;

fn worst_ends(height: usize, width: usize) -> (Point, Point) {
    assert!(height >= 2 && width >= 2);
    // The corner can be entered only by going west or north, and those are tried last.
    (Point::new(0, 1), Point::new(0, 0))
}

// The judge calls your code from here.
harness::judge!(|case, _| worst_ends(case.height(), case.width()));
