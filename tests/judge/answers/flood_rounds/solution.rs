use harness::Cells;
use mazebook::Direction;

fn rounds(open: Cells, start: Cells, goal: Cells, downhill: [Cells; 4]) -> Option<Vec<Cells>> {
    let mut rounds = Vec::new();
    let mut available = open;
    let mut front = start & open;
    while !front.is_empty() {
        let mut flood = Cells::NONE;
        while !front.is_empty() {
            flood |= front;
            available &= !front;
            front = spread(front, downhill) & available;
        }
        rounds.push(flood);
        if !(flood & goal).is_empty() {
            return Some(rounds);
        }
        // Nothing downhill is left, so whatever is still beside the flood is uphill.
        front = spread(flood, [flood; 4]) & available;
    }
    None
}

/// One move in each direction, from those of the `cells` that are `allowed` to make it.
fn spread(cells: Cells, allowed: [Cells; 4]) -> Cells {
    let mut reached = Cells::NONE;
    for way in Direction::STRAIGHT {
        reached |= (cells & allowed[way as usize]).shift(way);
    }
    reached
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::cells::in_rounds(case, rounds));
