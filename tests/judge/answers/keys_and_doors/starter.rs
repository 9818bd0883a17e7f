use std::collections::VecDeque;

fn fewest_moves(grid: &[Vec<u8>], start: (usize, usize)) -> Option<usize> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| fewest_moves(&case.rows(), case.raw_start()));
