fn first_wrong_step(diff: char) -> Option<usize> {
    match diff {
        'A' => todo!(),
        'B' => todo!(),
        'C' => todo!(),
        'D' => todo!(),
        'E' => todo!(),
        'F' => todo!(),
        _ => unreachable!(),
    }
}

// The judge calls your code from here.
harness::judge!(|_, _| harness::testing::review(first_wrong_step));
