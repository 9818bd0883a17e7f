fn count_groups(people: usize, friends: &[(usize, usize)]) -> usize {
    let mut neighbors = vec![Vec::new(); people];
    for &(one, other) in friends {
        neighbors[one].push(other);
        neighbors[other].push(one);
    }
    let mut marked = vec![false; people];
    let mut groups = 0;
    for first in 0..people {
        if marked[first] {
            continue;
        }
        groups += 1;
        marked[first] = true;
        let mut stack = vec![first];
        while let Some(here) = stack.pop() {
            for &next in &neighbors[here] {
                if !marked[next] {
                    marked[next] = true;
                    stack.push(next);
                }
            }
        }
    }
    groups
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_edges(case, count_groups));
