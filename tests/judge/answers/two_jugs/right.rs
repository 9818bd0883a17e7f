fn two_jugs([a, b]: [usize; 2], wanted: usize) -> Option<usize> {
    // A best way only ever pours from one jug into the other, so try both ways round.
    let one_way = |from: usize, to: usize| {
        let (mut x, mut y) = (0, 0);
        for moves in 0..4 * (from + to) {
            if x == wanted || y == wanted {
                return Some(moves);
            }
            (x, y) = match (x, y) {
                (0, _) => (from, y),
                _ if y == to => (x, 0),
                _ => ((x + y).saturating_sub(to), to.min(x + y)),
            };
        }
        None
    };
    [one_way(a, b), one_way(b, a)].into_iter().flatten().min()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_jugs(case, two_jugs));
