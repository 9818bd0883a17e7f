fn room_size(grid: &[Vec<u8>], start: (usize, usize)) -> usize {
    if grid[start.0][start.1] == b'#' {
        return 0;
    }
    let (height, width) = (grid.len(), grid[0].len());
    let mut marked = vec![vec![false; width]; height];
    marked[start.0][start.1] = true;
    let mut stack = vec![start];
    let mut size = 0;
    while let Some((row, col)) = stack.pop() {
        size += 1;
        let (left, up) = (col.wrapping_sub(1), row.wrapping_sub(1));
        for (row, col) in [(row, col + 1), (row + 1, col), (row, left), (up, col)] {
            if row < height && col < width && grid[row][col] != b'#' && !marked[row][col] {
                marked[row][col] = true;
                stack.push((row, col));
            }
        }
    }
    size
}

// The judge calls your code from here.
harness::judge!(|case, _| room_size(&case.rows(), case.raw_start()));
