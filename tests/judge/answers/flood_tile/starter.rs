fn flood(open: u64, start: u64) -> u64 {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::flooded(case, flood));
