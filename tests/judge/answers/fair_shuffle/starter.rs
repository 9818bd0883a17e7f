use harness::Dice;

fn shuffle(items: &mut [usize], dice: &mut Dice) {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::shuffles(case, shuffle));
