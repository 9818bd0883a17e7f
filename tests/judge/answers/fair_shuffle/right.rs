use harness::Coin;

fn shuffle(items: &mut [usize], coin: &mut Coin) {
    items.sort_by_cached_key(|_| (0..64).fold(0, |key, _| 2 * key + u64::from(coin.flip())));
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::shuffles(case, shuffle));
