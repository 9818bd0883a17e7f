use std::collections::VecDeque;

use std::collections::HashSet;
fn fewest_moves(grid: &[Vec<u8>], start: (usize, usize)) -> Option<usize> {
    let mut seen = HashSet::from([(start.0, start.1, 0u8)]);
    let mut q = VecDeque::from([(start.0, start.1, 0u8, 0)]);
    while let Some((r, c, k, d)) = q.pop_back() {
        if grid[r][c] == b'E' {
            return Some(d);
        }
        for (y, x) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            let Some(&b) = grid.get(y).and_then(|row| row.get(x)) else { continue };
            let k = match b {
                b'#' => continue,
                b'a'..=b'c' => k | 1 << (b - b'a'),
                b'A'..=b'C' if k & 1 << (b - b'A') == 0 => continue,
                _ => k,
            };
            if seen.insert((y, x, k)) {
                q.push_back((y, x, k, d + 1));
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, _| fewest_moves(&case.rows(), case.raw_start()));
