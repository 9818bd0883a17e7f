use mazebook::{Direction, Point};

fn store(bytes: &mut [u8], width: usize, cell: Point, from: Point) {
    let i = cell.row * width + cell.col;
    let code = Direction::STRAIGHT.iter().position(|&d| cell.step(d) == from).unwrap() as u8;
    bytes[i / 4] |= code << (i % 4);
}
fn load(bytes: &[u8], width: usize, cell: Point) -> Point {
    let i = cell.row * width + cell.col;
    cell.step(Direction::STRAIGHT[(bytes[i / 4] >> (i % 4) & 3) as usize])
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::path_through(case, store, load));
