use std::collections::{HashMap, VecDeque};

fn word_ladder(words: &[&str]) -> Option<Vec<usize>> {
    let mut unseen: HashMap<_, _> =
        words.iter().map(|it| it.as_bytes().to_vec()).zip(0..).collect();
    let last = words.len() - 1;
    unseen.remove(words[last].as_bytes());
    let mut queue = VecDeque::from([vec![last]]);
    while let Some(ladder) = queue.pop_front() {
        if ladder[0] == 0 {
            return Some(ladder);
        }
        for place in 0..words[0].len() {
            for letter in b'a'..=b'z' {
                let mut word = words[ladder[0]].as_bytes().to_vec();
                word[place] = letter;
                queue.extend(unseen.remove(&word).map(|index| [&[index], &ladder[..]].concat()));
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, _| word_ladder(&harness::lines::words(case)));
