use std::collections::VecDeque;

fn nearest_exit(grid: &[Vec<u8>], start: (usize, usize)) -> Option<Vec<(usize, usize)>> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| nearest_exit(&case.rows(), case.raw_start()));
