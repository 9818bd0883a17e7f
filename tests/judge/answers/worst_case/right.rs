use mazebook::Point;

/// The start, the goal and the wall.
fn worst_room(height: usize, width: usize) -> [Point; 3] {
    [Point::new(1, 0), Point::new(0, 0), Point::new(0, 1)]
}

// The judge calls your code from here.
harness::judge!(|case, _| worst_room(case.height(), case.width()).to_vec());
