//! What the steps of a search show of its heap.

use harness::Record;
use mazebook::{Cost, Grid, Point, Step};

use crate::catalogue::checks::steps::with_turns;
use crate::catalogue::question::Question;

#[derive(Clone)]
pub struct History {
    pub turns: Vec<Turn>,
    pub offers: Vec<Offer>,
    /// Each cell's costs, in the order in which they were noted.
    pub costs: Grid<Vec<Cost>>,
}

/// A cell's turn.
#[derive(Clone)]
pub struct Turn {
    pub cell: Point,
    /// The latest and the highest of the costs that it had been given by then.
    pub cost: Cost,
    pub dearest: Cost,
    /// The other cells that were waiting for a first turn, each at its latest cost.
    pub rivals: Vec<(Point, Cost)>,
    /// Whether it had had a turn since its cost last changed.
    pub is_repeat: bool,
}

/// A cost that was noted for `cell`, coming `from` a neighbour.
#[derive(Clone)]
pub struct Offer {
    pub cell: Point,
    pub from: Point,
    pub cost: Cost,
    pub price: Cost,
    /// What the two cells cost just before.
    pub old: Cost,
    pub paid: Cost,
    /// Whether it is one of the neighbour's costs plus the price of the move.
    pub adds_up: bool,
    /// Whether it was made in the neighbour's turn. If not, the turns are not the heap's order.
    pub is_in_turn: bool,
}

impl History {
    pub fn of(question: &Question, record: &Record) -> Self {
        let (maze, start) = (&question.maze, question.case.start);
        let mut history = Self { turns: vec![], offers: vec![], costs: maze.grid_of(vec![]) };
        let (mut waiting, mut examined) = (vec![(start, Cost::ZERO)], maze.grid_of(false));
        let mut is_fresh = maze.grid_of(true);
        history.costs[start].push(Cost::ZERO);
        let asks = record.steps.iter().any(|step| matches!(step, Step::Examine { .. }));
        // The later steps of an endless search would add only time.
        for (_, step, turn) in with_turns(record).take(8 * question.case.area()) {
            // Without `is_goal`, a second turn shows only in that another cell makes the offers.
            let offering = match step {
                Step::Relax { from, .. } if !asks => Some(from),
                _ => None,
            };
            let is_new = |&cell: &Point| history.turns.last().is_none_or(|turn| turn.cell != cell);
            if let Some(cell) = turn.or(offering.filter(is_new)) {
                waiting.retain(|rival| rival.0 != cell);
                examined[cell] = true;
                let (cost, rivals) = (history.latest(cell), waiting.clone());
                let dearest = history.costs[cell].iter().copied().max().unwrap_or(cost);
                let is_repeat = !std::mem::replace(&mut is_fresh[cell], false);
                history.turns.push(Turn { cell, cost, dearest, rivals, is_repeat });
            }
            if let Step::Relax { cell, from, cost } = step
                && cell != from
            {
                let price = maze.price(from, cell);
                let adds_up = history.costs[from].iter().any(|&paid| plus(paid, price) == cost);
                let is_in_turn = history.turns.last().is_some_and(|turn| turn.cell == from);
                let (old, paid) = (history.latest(cell), history.latest(from));
                history.offers.push(Offer {
                    cell,
                    from,
                    cost,
                    price,
                    old,
                    paid,
                    adds_up,
                    is_in_turn,
                });
                history.costs[cell].push(cost);
                is_fresh[cell] = true;
                waiting.retain(|rival| rival.0 != cell);
                waiting.extend((!examined[cell]).then_some((cell, cost)));
            }
        }
        if !asks {
            history.drop_unseen_rivals();
        }
        history
    }

    /// Without `is_goal`, a turn shows only by its offers. A cell that never makes one may have had
    /// its turn at any time.
    fn drop_unseen_rivals(&mut self) {
        let mut has_turn = self.costs.map(|_| false);
        self.turns.iter().for_each(|turn| has_turn[turn.cell] = true);
        self.turns.iter_mut().for_each(|turn| turn.rivals.retain(|rival| has_turn[rival.0]));
    }

    pub fn latest(&self, cell: Point) -> Cost {
        self.costs[cell].last().copied().unwrap_or(Cost::INFINITE)
    }

    /// Whether every cost adds up, and is lower than the one that it replaces.
    pub fn is_sound(&self) -> bool {
        self.offers.iter().all(|offer| offer.adds_up && offer.cost < offer.old)
    }

    pub fn adds_up(&self) -> bool {
        self.offers.iter().all(|offer| offer.adds_up)
    }

    pub fn keeps_turns(&self) -> bool {
        self.offers.iter().all(|offer| offer.is_in_turn)
    }
}

/// The sum of two costs, of which a learner's may be infinite.
pub fn plus(one: Cost, other: Cost) -> Cost {
    Cost::from_units(one.units().saturating_add(other.units()))
}
