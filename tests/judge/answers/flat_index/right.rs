fn can_reach(cells: &[u8], width: usize, [start, goal]: [usize; 2]) -> bool {
    let mut boss: Vec<usize> = (0..cells.len()).collect();
    for i in (0..cells.len()).filter(|&i| cells[i] == b'.') {
        for (j, exists) in [(i + 1, (i + 1) % width != 0), (i + width, true)] {
            if exists && cells.get(j) == Some(&b'.') {
                let (a, b) = (top(&mut boss, i), top(&mut boss, j));
                boss[b] = a;
            }
        }
    }
    cells[start] == b'.' && top(&mut boss, start) == top(&mut boss, goal)
}

fn top(boss: &mut [usize], mut i: usize) -> usize {
    while boss[i] != i {
        boss[i] = boss[boss[i]];
        i = boss[i];
    }
    i
}

// The judge calls your code from here.
harness::judge!(|case, _| can_reach(case.cells.cells(), case.width(), case.flat_ends()));
