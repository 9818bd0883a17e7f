use mazebook::Point;

/// The start, the goal and the wall.
fn worst_room(height: usize, width: usize) -> [Point; 3] {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| worst_room(case.height(), case.width()).to_vec());
