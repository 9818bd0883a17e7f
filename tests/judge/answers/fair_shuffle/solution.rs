use harness::Coin;

fn shuffle(items: &mut [usize], coin: &mut Coin) {
    for unplaced in (2..=items.len()).rev() {
        items.swap(unplaced - 1, below(unplaced, coin));
    }
}

/// One of `0..count`. Folding a number that is too large back into range would favour some.
fn below(count: usize, coin: &mut Coin) -> usize {
    loop {
        let (mut number, mut range) = (0, 1);
        while range < count {
            number = 2 * number + usize::from(coin.flip());
            range *= 2;
        }
        if number < count {
            return number;
        }
    }
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::shuffles(case, shuffle));
