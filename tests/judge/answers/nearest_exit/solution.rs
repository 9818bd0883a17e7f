use std::collections::VecDeque;

fn nearest_exit(grid: &[Vec<u8>], start: (usize, usize)) -> Option<Vec<(usize, usize)>> {
    if grid[start.0][start.1] == b'#' {
        return None;
    }
    let (height, width) = (grid.len(), grid[0].len());
    // A cell is marked when it has a predecessor, so the start is given itself.
    let mut predecessor = vec![vec![None; width]; height];
    predecessor[start.0][start.1] = Some(start);
    let mut queue = VecDeque::new();
    let mut here = start;
    while grid[here.0][here.1] != b'E' {
        let (row, col) = here;
        let (left, up) = (col.wrapping_sub(1), row.wrapping_sub(1));
        for (row, col) in [(row, col + 1), (row + 1, col), (row, left), (up, col)] {
            let is_open = row < height && col < width && grid[row][col] != b'#';
            if is_open && predecessor[row][col].is_none() {
                predecessor[row][col] = Some(here);
                queue.push_back((row, col));
            }
        }
        here = queue.pop_front()?;
    }
    let mut path = vec![here];
    while here != start {
        here = predecessor[here.0][here.1]?;
        path.push(here);
    }
    path.reverse();
    Some(path)
}

// The judge calls your code from here.
harness::judge!(|case, _| nearest_exit(&case.rows(), case.raw_start()));
