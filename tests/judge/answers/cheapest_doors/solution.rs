fn cheapest(rooms: usize, doors: &[(usize, usize, usize)]) -> Option<usize> {
    let mut doors = doors.to_vec();
    doors.sort_by_key(|&(_, _, price)| price);
    let mut parent = Vec::from_iter(0..rooms);
    let mut sets = rooms;
    let mut total = 0;
    for (one, other, price) in doors {
        let (one, other) = (find(&mut parent, one), find(&mut parent, other));
        if one != other {
            parent[one] = other;
            sets -= 1;
            total += price;
        }
    }
    (sets == 1).then_some(total)
}

fn find(parent: &mut [usize], mut room: usize) -> usize {
    while parent[room] != room {
        // Skipping a generation halves the climb for whoever comes next.
        parent[room] = parent[parent[room]];
        room = parent[room];
    }
    room
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_doors(case, cheapest));
