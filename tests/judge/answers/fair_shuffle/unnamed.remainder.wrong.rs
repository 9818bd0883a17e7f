use harness::Coin;

fn shuffle(items: &mut [usize], coin: &mut Coin) {
    for unplaced in (2..=items.len()).rev() {
        items.swap(unplaced - 1, below(unplaced, coin));
    }
}

fn below(count: usize, coin: &mut Coin) -> usize {
    let flips = count.next_power_of_two().ilog2();
    (0..flips).fold(0, |number, _| 2 * number + usize::from(coin.flip())) % count
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::shuffles(case, shuffle));
