use std::collections::{HashMap, VecDeque};

fn nearest_exit(grid: &[Vec<u8>], start: (usize, usize)) -> Option<Vec<(usize, usize)>> {
    let at = |(y, x): (usize, usize)| *grid.get(y).and_then(|line| line.get(x)).unwrap_or(&b'#');
    let all = (0..grid.len()).flat_map(|y| (0..grid[0].len()).map(move |x| (y, x)));
    let mut wave: VecDeque<_> = all.filter(|&cell| at(cell) == b'E').collect();
    let mut onward: HashMap<_, _> = wave.iter().map(|&exit| (exit, None)).collect();
    while let Some((y, x)) = wave.pop_front() {
        for cell in [(y.wrapping_sub(1), x), (y, x.wrapping_sub(1)), (y + 1, x), (y, x + 1)] {
            if at(cell) != b'#' && !onward.contains_key(&cell) {
                onward.insert(cell, Some((y, x)));
                wave.push_back(cell);
            }
        }
    }
    onward.get(&start)?;
    Some(std::iter::successors(Some(start), |cell| onward[cell]).collect())
}

// The judge calls your code from here.
harness::judge!(|case, _| nearest_exit(&case.rows(), case.raw_start()));
