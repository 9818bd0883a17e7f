use std::collections::{HashSet, VecDeque};

use harness::Scout;

fn distance(scout: &mut Scout) -> Option<usize> {
    let (start, goal) = scout.ends()?;
    let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
    loop {
        let (cell, moves) = queue.pop_front()?;
        if cell == goal {
            return Some(moves);
        }
        let fresh = scout.look(cell).into_iter().filter(|&next| seen.insert(next));
        queue.extend(fresh.map(|next| (next, moves + 1)));
    }
}

// The judge calls your code from here.
harness::judge!(|case, watch| distance(&mut Scout::new(case, watch)));
