use mazebook::{Direction, Point};

fn store(bytes: &mut [u8], width: usize, cell: Point, from: Point) {
    todo!()
}

fn load(bytes: &[u8], width: usize, cell: Point) -> Point {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::path_through(case, store, load));
