use std::collections::VecDeque;

fn word_ladder(words: &[&str]) -> Option<Vec<usize>> {
    // A word is marked when it has a predecessor, so the first is given itself.
    let mut predecessor = vec![None; words.len()];
    predecessor[0] = Some(0);
    let mut queue = VecDeque::from([0]);
    while let Some(mut here) = queue.pop_front() {
        if here == words.len() - 1 {
            let mut ladder = vec![here];
            while here != 0 {
                here = predecessor[here]?;
                ladder.push(here);
            }
            ladder.reverse();
            return Some(ladder);
        }
        for (next, word) in words.iter().enumerate() {
            if predecessor[next].is_none() && changes(words[here], word) == 1 {
                predecessor[next] = Some(here);
                queue.push_back(next);
            }
        }
    }
    None
}

fn changes(one: &str, other: &str) -> usize {
    one.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count()
}

// The judge calls your code from here.
harness::judge!(|case, _| word_ladder(&harness::lines::words(case)));
