use harness::Dice;
use mazebook::{Direction, Grid, Point};

fn dig(height: usize, width: usize, dice: &mut Dice) -> Grid<bool> {
    let mut open = Grid::new(height, width, false);
    let mut stack = vec![Point::new(1, 1)];
    while let Some(&here) = stack.last() {
        open[here] = true;
        let mut ways = Direction::STRAIGHT.to_vec();
        ways.retain(|&way| open.get(here.step(way).step(way)) == Some(&false));
        if ways.is_empty() {
            stack.pop();
        } else {
            let way = ways[dice.below(ways.len())];
            open[here.step(way)] = true;
            stack.push(here.step(way).step(way));
        }
    }
    open
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::drawn(&dig(
    case.height(),
    case.width(),
    &mut Dice::of(case)
)));
