fn placements(board: &[Vec<u8>]) -> usize {
    completions(board, &mut Vec::new())
}

/// The ways to fill the remaining rows, given the columns of the `queens` in the rows above.
fn completions(board: &[Vec<u8>], queens: &mut Vec<usize>) -> usize {
    let row = queens.len();
    let Some(squares) = board.get(row) else { return 1 };
    let mut ways = 0;
    for (col, &square) in squares.iter().enumerate() {
        let attacks = |(r, &c): (usize, &usize)| c == col || c.abs_diff(col) == row - r;
        if square != b'#' && !queens.iter().enumerate().any(attacks) {
            queens.push(col);
            ways += completions(board, queens);
            queens.pop();
        }
    }
    ways
}

// The judge calls your code from here.
harness::judge!(|case, _| placements(&case.rows()));
