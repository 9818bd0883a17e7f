use mazebook::{Direction, Point};

fn store(bytes: &mut [u8], width: usize, cell: Point, from: Point) {
    let side = Direction::STRAIGHT.iter().position(|&side| cell.step(side) == from);
    let (byte, shift) = place(width, cell);
    bytes[byte] |= (side.expect("a predecessor is a neighbour") as u8) << shift;
}

fn load(bytes: &[u8], width: usize, cell: Point) -> Point {
    let (byte, shift) = place(width, cell);
    cell.step(Direction::STRAIGHT[usize::from((bytes[byte] >> shift) & 3)])
}

/// Which byte holds the two bits of `cell`, and how far up it they lie.
fn place(width: usize, cell: Point) -> (usize, usize) {
    let number = cell.row * width + cell.col;
    (number / 4, 2 * (number % 4))
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::path_through(case, store, load));
