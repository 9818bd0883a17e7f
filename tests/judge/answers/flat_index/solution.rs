fn can_reach(cells: &[u8], width: usize, [start, goal]: [usize; 2]) -> bool {
    if cells[start] == b'#' {
        return false;
    }
    let mut marked = vec![false; cells.len()];
    marked[start] = true;
    let mut stack = vec![start];
    while let Some(here) = stack.pop() {
        let right = (here % width + 1 < width).then(|| here + 1);
        let down = (here + width < cells.len()).then(|| here + width);
        let left = (here % width > 0).then(|| here - 1);
        for next in [right, down, left, here.checked_sub(width)].into_iter().flatten() {
            if cells[next] != b'#' && !marked[next] {
                marked[next] = true;
                stack.push(next);
            }
        }
    }
    marked[goal]
}

// The judge calls your code from here.
harness::judge!(|case, _| can_reach(case.cells.cells(), case.width(), case.flat_ends()));
