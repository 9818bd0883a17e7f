fn fewest_terms(courses: usize, needs: &[(usize, usize)]) -> Option<usize> {
    let mut lists = vec![Vec::new(); courses];
    needs.iter().for_each(|&(a, b)| lists[a].push(b));
    let (mut term, mut on_path) = (vec![0; courses], vec![false; courses]);
    let mut stack = Vec::from_iter((0..courses).rev().map(|course| (course, false)));
    while let Some((here, is_leaving)) = stack.pop() {
        if is_leaving {
            on_path[here] = false;
            term[here] = 1 + lists[here].iter().map(|&need| term[need]).max().unwrap_or(0);
        } else if on_path[here] {
            return None;
        } else if term[here] == 0 {
            on_path[here] = true;
            stack.push((here, true));
            stack.extend(lists[here].iter().map(|&need| (need, false)));
        }
    }
    term.into_iter().max()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_edges(case, fewest_terms));
