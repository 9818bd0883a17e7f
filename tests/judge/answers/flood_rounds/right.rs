use harness::Cells;
use mazebook::Direction;

fn rounds(open: Cells, start: Cells, goal: Cells, downhill: [Cells; 4]) -> Option<Vec<Cells>> {
    let (mut rounds, mut before, mut wet) = (Vec::new(), Cells::NONE, start & open);
    while wet != before {
        let mut settled = Cells::NONE;
        while settled != wet {
            settled = wet;
            for (way, slope) in Direction::STRAIGHT.into_iter().zip(downhill) {
                wet |= (wet & slope).shift(way) & open;
            }
        }
        rounds.push(wet ^ before);
        if wet & goal == goal {
            return Some(rounds);
        }
        before = wet;
        for (way, slope) in Direction::STRAIGHT.into_iter().zip(downhill) {
            wet |= (before & !slope).shift(way) & open;
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::cells::in_rounds(case, rounds));
