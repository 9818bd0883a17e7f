//! The search through walls, with each choice left open.

use std::collections::VecDeque;

use harness::Case;
use mazebook::Direction;

/// Which entry it takes next, when it should take the cheapest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    Oldest,
    Dearest,
    /// The deque's ends are swapped: paid moves join at the front.
    PaidFirst,
}

/// Which cost a cell keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeps {
    /// The lowest so far. An entry with a higher one is skipped, or goes on with the lowest.
    Lowest {
        skips: bool,
    },
    FirstOffer,
    /// That of the entry which gives it its first turn.
    FirstTurn,
}

impl Keeps {
    pub const ALL: [Self; 4] = [
        Self::Lowest { skips: true },
        Self::Lowest { skips: false },
        Self::FirstOffer,
        Self::FirstTurn,
    ];
}

/// The walls broken by a search that stops when it takes the goal.
pub fn broken(case: &Case, takes: Takes, keeps: Keeps, order: [Direction; 4]) -> usize {
    let price = |cell| usize::from(!case.is_open(cell));
    let (mut costs, mut done) = (case.cells.map(|_| usize::MAX), case.cells.map(|_| false));
    costs[case.start] = price(case.start);
    let mut waiting = VecDeque::from([(costs[case.start], case.start)]);
    loop {
        let dearest = || (0..waiting.len()).max_by_key(|&index| waiting[index]);
        let index = (takes == Takes::Dearest).then(dearest).flatten().unwrap_or(0);
        let (entered, here) = waiting.remove(index).expect("with a hammer, every goal is reached");
        let cost = match keeps {
            Keeps::Lowest { skips: true } if entered > costs[here] => continue,
            Keeps::FirstTurn if std::mem::replace(&mut done[here], true) => continue,
            Keeps::FirstTurn => entered,
            _ => costs[here],
        };
        if here == case.goal {
            return cost;
        }
        for next in order.map(|direction| here.step(direction)) {
            let Some(&known) = costs.get(next) else { continue };
            let offer = cost + price(next);
            let is_taken = match keeps {
                Keeps::Lowest { .. } => offer < known,
                Keeps::FirstOffer => known == usize::MAX,
                Keeps::FirstTurn => !done[next],
            };
            if is_taken {
                costs[next] = offer;
                let is_first = takes == Takes::PaidFirst && offer > cost;
                waiting.insert(if is_first { 0 } else { waiting.len() }, (offer, next));
            }
        }
    }
}
