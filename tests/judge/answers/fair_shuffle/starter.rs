use harness::Coin;

fn shuffle(items: &mut [usize], coin: &mut Coin) {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::shuffles(case, shuffle));
