use harness::Dice;

fn shuffle(items: &mut [usize], dice: &mut Dice) {
    for unplaced in (2..=items.len()).rev() {
        items.swap(unplaced - 1, dice.below(unplaced));
    }
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::shuffles(case, shuffle));
