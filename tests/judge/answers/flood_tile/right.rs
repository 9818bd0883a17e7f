fn flood(open: u64, start: u64) -> u64 {
    (0..64).fold(start & open, |wet, _| {
        let sideways = u64::from_le_bytes(wet.to_le_bytes().map(|row| (row << 1) | (row >> 1)));
        open & (wet | sideways | (wet << 8) | (wet >> 8))
    })
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::flooded(case, flood));
