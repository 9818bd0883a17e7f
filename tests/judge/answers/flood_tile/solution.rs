fn flood(open: u64, start: u64) -> u64 {
    const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
    let mut reached = start & open;
    loop {
        let right = (reached << 1) & !FIRST_COLUMN;
        let left = (reached & !FIRST_COLUMN) >> 1;
        let grown = (reached | right | left | (reached << 8) | (reached >> 8)) & open;
        if grown == reached {
            return reached;
        }
        reached = grown;
    }
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::flooded(case, flood));
