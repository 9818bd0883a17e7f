use std::collections::VecDeque;

fn fewest_walls(grid: &[Vec<u8>], start: (usize, usize), goal: (usize, usize)) -> usize {
    let (height, width) = (grid.len(), grid[0].len());
    let mut costs = vec![vec![usize::MAX; width]; height];
    costs[start.0][start.1] = usize::from(grid[start.0][start.1] == b'#');
    let mut deque = VecDeque::from([start]);
    while let Some((row, col)) = deque.pop_front() {
        let cost = costs[row][col];
        let (left, up) = (col.wrapping_sub(1), row.wrapping_sub(1));
        for (row, col) in [(row, col + 1), (row + 1, col), (row, left), (up, col)] {
            if row >= height || col >= width {
                continue;
            }
            let price = usize::from(grid[row][col] == b'#');
            if cost + price < costs[row][col] {
                costs[row][col] = cost + price;
                match price {
                    0 => deque.push_front((row, col)),
                    _ => deque.push_back((row, col)),
                }
            }
        }
    }
    costs[goal.0][goal.1]
}

// The judge calls your code from here.
harness::judge!(|case, _| fewest_walls(
    &case.rows(),
    case.raw_start(),
    (case.goal.row, case.goal.col)
));
