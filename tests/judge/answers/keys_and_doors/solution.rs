use std::collections::VecDeque;

fn fewest_moves(grid: &[Vec<u8>], start: (usize, usize)) -> Option<usize> {
    // For each cell, a mark for each of the eight sets of keys.
    let mut marked = vec![vec![[false; 8]; grid[0].len()]; grid.len()];
    marked[start.0][start.1][0] = true;
    let mut queue = VecDeque::from([(start, 0, 0)]);
    while let Some(((row, col), keys, moves)) = queue.pop_front() {
        if grid[row][col] == b'E' {
            return Some(moves);
        }
        let (left, up) = (col.wrapping_sub(1), row.wrapping_sub(1));
        for (row, col) in [(row, col + 1), (row + 1, col), (row, left), (up, col)] {
            let keys = match grid.get(row).and_then(|cells| cells.get(col)) {
                None | Some(b'#') => continue,
                Some(door @ b'A'..=b'C') if keys & (1 << (door - b'A')) == 0 => continue,
                Some(key @ b'a'..=b'c') => keys | (1 << (key - b'a')),
                Some(_) => keys,
            };
            if !marked[row][col][keys] {
                marked[row][col][keys] = true;
                queue.push_back(((row, col), keys, moves + 1));
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, _| fewest_moves(&case.rows(), case.raw_start()));
