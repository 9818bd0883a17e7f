use std::collections::{BTreeSet, HashMap, VecDeque};

fn count_groups(people: usize, friends: &[(usize, usize)]) -> usize {
    let mut known: HashMap<usize, Vec<usize>> = HashMap::new();
    for (a, b) in friends.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        known.entry(a).or_default().push(b);
    }
    let mut left = BTreeSet::from_iter(0..people);
    let mut count = 0;
    while let Some(first) = left.pop_last() {
        let mut queue = VecDeque::from([first]);
        while let Some(person) = queue.pop_front() {
            queue.extend(known.get(&person).into_iter().flatten().filter(|it| left.remove(it)));
        }
        count += 1;
    }
    count
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_edges(case, count_groups));
