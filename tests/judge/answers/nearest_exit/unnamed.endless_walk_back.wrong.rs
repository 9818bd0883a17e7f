use std::collections::{HashMap, VecDeque};

fn nearest_exit(grid: &[Vec<u8>], start: (usize, usize)) -> Option<Vec<(usize, usize)>> {
    let (h, w) = (grid.len(), grid[0].len());
    if grid[start.0][start.1] == b'#' {
        return None;
    }
    let mut seen = vec![vec![false; w]; h];
    seen[start.0][start.1] = true;
    let mut came = HashMap::new();
    let mut queue = VecDeque::from([start]);
    while let Some((r, c)) = queue.pop_front() {
        if grid[r][c] == b'E' {
            let mut path = vec![(r, c)];
            while let Some(&before) = came.get(&path[0]) {
                path.push(before);
            }
            path.reverse();
            return Some(path);
        }
        for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (y, x) = ((r as i32 + dr) as usize, (c as i32 + dc) as usize);
            if y < h && x < w && grid[y][x] != b'#' && !seen[y][x] {
                seen[y][x] = true;
                came.insert((y, x), (r, c));
                queue.push_back((y, x));
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, _| nearest_exit(&case.rows(), case.raw_start()));
