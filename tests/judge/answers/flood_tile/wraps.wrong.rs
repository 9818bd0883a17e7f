fn flood(open: u64, start: u64) -> u64 {
    let mut wet = start & open;
    for _ in 0..64 {
        wet |= ((wet << 1) | (wet >> 1) | (wet << 8) | (wet >> 8)) & open;
    }
    wet
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::flooded(case, flood));
