use std::collections::{HashSet, VecDeque};

fn two_jugs(sizes: [usize; 2], wanted: usize) -> Option<usize> {
    let mut marked = HashSet::from([[0, 0]]);
    let mut queue = VecDeque::from([([0, 0], 0)]);
    while let Some((held, moves)) = queue.pop_front() {
        if held.contains(&wanted) {
            return Some(moves);
        }
        for (jug, other) in [(0, 1), (1, 0)] {
            let (mut filled, mut emptied, mut poured) = (held, held, held);
            filled[jug] = sizes[jug];
            emptied[jug] = 0;
            let amount = held[jug].min(sizes[other] - held[other]);
            poured[jug] -= amount;
            poured[other] += amount;
            for next in [filled, emptied, poured] {
                if marked.insert(next) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_jugs(case, two_jugs));
