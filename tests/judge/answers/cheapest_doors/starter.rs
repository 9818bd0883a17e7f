fn cheapest(rooms: usize, doors: &[(usize, usize, usize)]) -> Option<usize> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_doors(case, cheapest));
