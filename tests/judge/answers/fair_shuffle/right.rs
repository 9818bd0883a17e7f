use harness::Dice;

fn shuffle(items: &mut [usize], dice: &mut Dice) {
    items.sort_by_cached_key(|_| dice.below(usize::MAX));
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::shuffles(case, shuffle));
