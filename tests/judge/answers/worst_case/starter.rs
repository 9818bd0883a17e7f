use mazebook::Point;

fn worst_ends(height: usize, width: usize) -> (Point, Point) {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| worst_ends(case.height(), case.width()));
