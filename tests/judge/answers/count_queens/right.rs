fn placements(board: &[Vec<u8>]) -> usize {
    let mut states = vec![(0_u32, 0_u32, 0_u32)];
    for line in board {
        for (down, left, right) in std::mem::take(&mut states) {
            let bits = (0..line.len()).filter(|&x| line[x] == b'.').map(|x| 1 << x);
            let free = bits.filter(|bit| (down | left | right) & bit == 0);
            states.extend(free.map(|bit| (down | bit, (left | bit) >> 1, (right | bit) << 1)));
        }
    }
    states.len()
}

// The judge calls your code from here.
harness::judge!(|case, _| placements(&case.rows()));
