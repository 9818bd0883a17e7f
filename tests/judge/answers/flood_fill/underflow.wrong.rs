fn room_size(grid: &[Vec<u8>], start: (usize, usize)) -> usize {
    let mut map = grid.to_vec();
    let mut todo = vec![start];
    let mut size = 0;
    while let Some((row, col)) = todo.pop() {
        if row < grid.len() && col < grid[0].len() && map[row][col] == b'.' {
            map[row][col] = b'#';
            size += 1;
            todo.extend([(row, col + 1), (row + 1, col)]);
            todo.extend([(row, col - 1), (row - 1, col)]);
        }
    }
    size
}

// The judge calls your code from here.
harness::judge!(|case, _| room_size(&case.rows(), case.raw_start()));
