fn placements(board: &[Vec<u8>]) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| placements(&case.rows()));
