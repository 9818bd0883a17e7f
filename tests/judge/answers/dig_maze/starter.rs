use harness::Dice;
use mazebook::{Direction, Grid, Point};

fn dig(height: usize, width: usize, dice: &mut Dice) -> Grid<bool> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::drawn(&dig(
    case.height(),
    case.width(),
    &mut Dice::of(case)
)));
