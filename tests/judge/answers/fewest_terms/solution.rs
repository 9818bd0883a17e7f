fn fewest_terms(courses: usize, needs: &[(usize, usize)]) -> Option<usize> {
    let mut unmet = vec![0; courses];
    let mut needed_by = vec![Vec::new(); courses];
    for &(course, need) in needs {
        unmet[course] += 1;
        needed_by[need].push(course);
    }
    let mut ready: Vec<usize> = (0..courses).filter(|&course| unmet[course] == 0).collect();
    let (mut terms, mut taken) = (0, 0);
    while !ready.is_empty() {
        terms += 1;
        taken += ready.len();
        for need in std::mem::take(&mut ready) {
            for &course in &needed_by[need] {
                unmet[course] -= 1;
                if unmet[course] == 0 {
                    ready.push(course);
                }
            }
        }
    }
    // A course on a cycle is never ready.
    (taken == courses).then_some(terms)
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_edges(case, fewest_terms));
