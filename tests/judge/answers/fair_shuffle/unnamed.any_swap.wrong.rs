use harness::Dice;

fn shuffle(items: &mut [usize], dice: &mut Dice) {
    for i in 0..items.len() {
        items.swap(i, dice.below(items.len()));
    }
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::shuffles(case, shuffle));
