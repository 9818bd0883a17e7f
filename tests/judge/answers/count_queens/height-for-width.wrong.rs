fn go(b: &[Vec<u8>], q: &mut Vec<usize>) -> usize {
    let r = q.len();
    if r == b.len() {
        return 1;
    }
    let mut t = 0;
    for c in 0..b.len() {
        if b[r][c] == b'.' && q.iter().enumerate().all(|(y, &x)| x != c && x.abs_diff(c) != r - y) {
            q.push(c);
            t += go(b, q);
            q.pop();
        }
    }
    t
}
fn placements(board: &[Vec<u8>]) -> usize {
    go(board, &mut vec![])
}

// The judge calls your code from here.
harness::judge!(|case, _| placements(&case.rows()));
