fn room_size(_: &[Vec<u8>], _: (usize, usize)) -> usize {
    panic!("oh no")
}

// The judge calls your code from here.
harness::judge!(|case, _| room_size(&case.rows(), case.raw_start()));
