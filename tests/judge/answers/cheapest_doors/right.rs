fn cheapest(rooms: usize, doors: &[(usize, usize, usize)]) -> Option<usize> {
    let mut set_of = Vec::from_iter(0..rooms);
    let mut members = Vec::from_iter((0..rooms).map(|room| vec![room]));
    let mut by_price = Vec::from_iter(doors.iter().map(|&(a, b, price)| (price, a, b)));
    by_price.sort_unstable();
    let mut total = 0;
    for (price, a, b) in by_price {
        let mut sets = [set_of[a], set_of[b]];
        sets.sort_by_key(|&set| members[set].len());
        if sets[0] != sets[1] {
            for room in std::mem::take(&mut members[sets[0]]) {
                set_of[room] = sets[1];
                members[sets[1]].push(room);
            }
            total += price;
        }
    }
    (members[set_of[0]].len() == rooms).then_some(total)
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_doors(case, cheapest));
