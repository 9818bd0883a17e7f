use std::collections::HashSet;

use harness::Scout;

fn distance(scout: &mut Scout) -> Option<usize> {
    let (start, goal) = scout.ends()?;
    let mut seen = [HashSet::from([start]), HashSet::from([goal])];
    let mut rims = seen.clone();
    let mut moves = 0;
    while rims[0].is_disjoint(&rims[1]) {
        let side = usize::from(rims[1].len() < rims[0].len());
        let around = rims[side].iter().flat_map(|&cell| scout.look(cell));
        rims[side] = around.filter(|&cell| seen[side].insert(cell)).collect();
        rims[side].iter().next()?;
        moves += 1;
    }
    Some(moves)
}

// The judge calls your code from here.
harness::judge!(|case, watch| distance(&mut Scout::new(case, watch)));
