use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

fn fewest_walls(grid: &[Vec<u8>], start: (usize, usize), goal: (usize, usize)) -> usize {
    let wall = |(y, x): (usize, usize)| Some(usize::from(*grid.get(y)?.get(x)? == b'#'));
    let mut seen = HashSet::from([start]);
    let mut heap = BinaryHeap::from([Reverse((wall(start).unwrap(), start))]);
    loop {
        let Reverse((broken, (y, x))) = heap.pop().unwrap();
        if (y, x) == goal {
            return broken;
        }
        for cell in [(y.max(1) - 1, x), (y, x.max(1) - 1), (y + 1, x), (y, x + 1)] {
            let price = wall(cell).filter(|_| seen.insert(cell));
            heap.extend(price.map(|price| Reverse((broken + price, cell))));
        }
    }
}

// The judge calls your code from here.
harness::judge!(|case, _| fewest_walls(
    &case.rows(),
    case.raw_start(),
    (case.goal.row, case.goal.col)
));
