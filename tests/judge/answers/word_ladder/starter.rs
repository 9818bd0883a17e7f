use std::collections::VecDeque;

fn word_ladder(words: &[&str]) -> Option<Vec<usize>> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| word_ladder(&harness::lines::words(case)));
