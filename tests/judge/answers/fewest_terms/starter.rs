fn fewest_terms(courses: usize, needs: &[(usize, usize)]) -> Option<usize> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_edges(case, fewest_terms));
