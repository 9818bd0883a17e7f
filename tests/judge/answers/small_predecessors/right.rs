use mazebook::Point;

fn store(bytes: &mut [u8], width: usize, cell: Point, from: Point) {
    let n = cell.row * width + cell.col;
    let digit = 2 * u8::from(from.row != cell.row) + u8::from(from > cell);
    bytes[n % bytes.len()] += digit * 4_u8.pow((n / bytes.len()) as u32);
}

fn load(bytes: &[u8], width: usize, Point { row, col }: Point) -> Point {
    let n = row * width + col;
    match bytes[n % bytes.len()] / 4_u8.pow((n / bytes.len()) as u32) % 4 {
        0 => Point::new(row, col - 1),
        1 => Point::new(row, col + 1),
        2 => Point::new(row - 1, col),
        _ => Point::new(row + 1, col),
    }
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::path_through(case, store, load));
