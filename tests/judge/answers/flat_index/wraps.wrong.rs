fn can_reach(cells: &[u8], width: usize, [start, goal]: [usize; 2]) -> bool {
    let mut seen = vec![false; cells.len()];
    let mut todo = vec![start];
    while let Some(i) = todo.pop() {
        if i < cells.len() && cells[i] == b'.' && !seen[i] {
            seen[i] = true;
            todo.extend([i + 1, i + width, i.wrapping_sub(1), i.wrapping_sub(width)]);
        }
    }
    seen[goal]
}

// The judge calls your code from here.
harness::judge!(|case, _| can_reach(case.cells.cells(), case.width(), case.flat_ends()));
