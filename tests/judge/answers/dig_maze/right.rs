use harness::Dice;
use mazebook::{Direction, Grid};

fn dig(height: usize, width: usize, dice: &mut Dice) -> Grid<bool> {
    let mut plan = Grid::new(height, width, false);
    for room in plan.points().filter(|p| p.row % 2 == 1 && p.col % 2 == 1) {
        plan[room] = true;
        if room.row > 1 && (room.col == 1 || dice.below(2) == 0) {
            plan[room.step(Direction::Up)] = true;
        } else if room.col > 1 {
            plan[room.step(Direction::Left)] = true;
        }
    }
    plan
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::drawn(&dig(
    case.height(),
    case.width(),
    &mut Dice::of(case)
)));
