fn first_wrong_step(diff: char) -> Option<usize> {
    match diff {
        // (2, 2) is reached again: cells are marked too late.
        'A' => Some(10),
        // The neighbours are tried in another order.
        'B' => None,
        // The newest cell is taken, and not the oldest: a stack.
        'C' => Some(7),
        // The next turn begins, and (0, 1) has not been reached: it never moves up.
        'D' => Some(6),
        // It stops as soon as it has reached the goal.
        'E' => None,
        // The new order is harmless, but the start was not marked and is reached again.
        'F' => Some(9),
        _ => unreachable!(),
    }
}

// The judge calls your code from here.
harness::judge!(|_, _| harness::testing::review(first_wrong_step));
