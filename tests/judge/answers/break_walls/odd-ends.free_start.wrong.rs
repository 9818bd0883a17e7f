use std::collections::VecDeque;

fn fewest_walls(grid: &[Vec<u8>], start: (usize, usize), goal: (usize, usize)) -> usize {
    let (h, w) = (grid.len(), grid[0].len());
    let wall = |r: usize, c: usize| (grid[r][c] == b'#') as usize;
    let mut d = vec![vec![usize::MAX; w]; h];
    d[start.0][start.1] = 0;
    let mut q = VecDeque::from([start]);
    while let Some((r, c)) = q.pop_front() {
        if (r, c) == goal {
            break;
        }
        for (y, x) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            if y >= h || x >= w {
                continue;
            }
            let k = d[r][c] + wall(y, x);
            if k < d[y][x] {
                d[y][x] = k;
                if wall(y, x) == 0 {
                    q.push_front((y, x));
                } else {
                    q.push_back((y, x));
                }
            }
        }
    }
    d[goal.0][goal.1]
}

// The judge calls your code from here.
harness::judge!(|case, _| fewest_walls(
    &case.rows(),
    case.raw_start(),
    (case.goal.row, case.goal.col)
));
