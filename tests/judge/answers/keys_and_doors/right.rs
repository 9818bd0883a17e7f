use std::collections::{BTreeSet, HashSet};

fn fewest_moves(grid: &[Vec<u8>], start: (usize, usize)) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut level = vec![(start.0 as i32, start.1 as i32, BTreeSet::new())];
    let mut moves = 0;
    while !level.is_empty() {
        for (y, x, mut held) in std::mem::take(&mut level) {
            let Some(&byte) = grid.get(y as usize).and_then(|l| l.get(x as usize)) else {
                continue;
            };
            match byte {
                b'E' => return Some(moves),
                b'a'..=b'c' => _ = held.insert(byte.to_ascii_uppercase()),
                _ if byte != b'.' && !held.contains(&byte) => continue,
                _ => {}
            }
            if seen.insert((y, x, held.clone())) {
                let around = [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)];
                level.extend(around.map(|(y, x)| (y, x, held.clone())));
            }
        }
        moves += 1;
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, _| fewest_moves(&case.rows(), case.raw_start()));
