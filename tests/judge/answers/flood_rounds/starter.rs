use harness::Cells;
use mazebook::Direction;

fn rounds(open: Cells, start: Cells, goal: Cells, downhill: [Cells; 4]) -> Option<Vec<Cells>> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::cells::in_rounds(case, rounds));
