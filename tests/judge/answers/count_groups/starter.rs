fn count_groups(people: usize, friends: &[(usize, usize)]) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_edges(case, count_groups));
