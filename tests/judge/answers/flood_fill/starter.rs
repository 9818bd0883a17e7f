fn room_size(grid: &[Vec<u8>], start: (usize, usize)) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| room_size(&case.rows(), case.raw_start()));
