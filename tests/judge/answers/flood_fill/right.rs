use std::collections::HashSet;

fn room_size(grid: &[Vec<u8>], start: (usize, usize)) -> usize {
    let mut seen = HashSet::new();
    let mut todo = vec![(start.0 as i32, start.1 as i32)];
    while let Some((y, x)) = todo.pop() {
        let cell = grid.get(y as usize).and_then(|line| line.get(x as usize));
        if cell == Some(&b'.') && seen.insert((y, x)) {
            todo.extend([(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]);
        }
    }
    seen.len()
}

// The judge calls your code from here.
harness::judge!(|case, _| room_size(&case.rows(), case.raw_start()));
