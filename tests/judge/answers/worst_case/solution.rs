use mazebook::Point;

/// The start, the goal and the wall.
fn worst_room(height: usize, width: usize) -> [Point; 3] {
    assert!(height >= 2 && width >= 2);
    // The wall leaves the corner one way in, which the start tries after east and south.
    [Point::new(0, 1), Point::new(0, 0), Point::new(1, 0)]
}

// The judge calls your code from here.
harness::judge!(|case, _| worst_room(case.height(), case.width()).to_vec());
