use std::collections::HashSet;
fn room_size(grid: &[Vec<u8>], start: (usize, usize)) -> usize {
    let (h, w) = (grid.len() as i32, grid[0].len() as i32);
    if grid[start.0][start.1] == b'#' {
        return 0;
    }
    let mut seen = HashSet::new();
    seen.insert(start);
    let mut st = vec![start];
    let mut count = 0;
    let big = vec![vec![1u8; 20_000]; 20_000];
    std::hint::black_box(&big);
    while let Some((r, c)) = st.pop() {
        count += 1;
        for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (y, x) = (r as i32 + dr, c as i32 + dc);
            if y < 0 || x < 0 || y >= h || x >= w {
                continue;
            }
            let n = (y as usize, x as usize);
            if grid[n.0][n.1] != b'#' && seen.insert(n) {
                st.push(n);
            }
        }
    }
    count
}

// The judge calls your code from here.
harness::judge!(|case, _| room_size(&case.rows(), case.raw_start()));
