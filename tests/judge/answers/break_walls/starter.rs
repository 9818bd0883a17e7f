use std::collections::VecDeque;

fn fewest_walls(grid: &[Vec<u8>], start: (usize, usize), goal: (usize, usize)) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| fewest_walls(
    &case.rows(),
    case.raw_start(),
    (case.goal.row, case.goal.col)
));
