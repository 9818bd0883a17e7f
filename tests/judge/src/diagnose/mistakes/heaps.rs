//! Mistakes in Dijkstra's algorithm and A*.

use std::collections::{BTreeMap, BTreeSet};

use harness::Answer;
use mazebook::chapters::astar;
use mazebook::{Cost, Point, Step};

use crate::catalogue::checks::{FaultKind, steps::with_turns};
use crate::catalogue::exercise::Frontier;
use crate::catalogue::exercise::{Asks, Rules};
use crate::diagnose::evidence::Evidence::{self, Against, Silent};
use crate::diagnose::evidence::Mistake;
use crate::diagnose::trial::Trial;

fn uses_a_heap(rules: &Rules) -> bool {
    matches!(rules.frontier, Some(Frontier::Heap | Frontier::GuidedHeap))
}

/// What the steps show of a search's heap.
#[derive(Default)]
struct History {
    turns: Vec<Turn>,
    /// Each cell's costs, in the order in which they were noted.
    costs: BTreeMap<Point, Vec<Cost>>,
    /// Whether some cost was not its predecessor's plus the price of the move.
    misadds: bool,
    /// Whether some cell made offers out of its turn, so that the turns are not the order of the heap.
    skips_turns: bool,
    /// Whether some cell made offers to its neighbours before its own cost was final.
    expands_too_soon: bool,
    /// Whether some cost was more than the price of the last move alone.
    adds: bool,
}

/// A cell's turn.
struct Turn {
    cell: Point,
    /// The costs that the cell had been given by then.
    costs: Vec<Cost>,
    /// The other cells that were waiting for a first turn, each at its latest cost.
    rivals: Vec<(Point, Cost)>,
    /// Whether the cell had been examined since its cost last changed.
    is_repeat: bool,
}

impl History {
    fn of(trial: &Trial) -> Self {
        let (mut history, mut examined) = (Self::default(), BTreeSet::new());
        let mut waiting = BTreeMap::from([(trial.case().start, Cost::ZERO)]);
        history.costs.insert(trial.case().start, vec![Cost::ZERO]);
        // The large cases would add only time.
        for (_, step, turn) in with_turns(&trial.run).take_while(|_| trial.question.is_small()) {
            if let Step::Relax { cell, from, cost } = step {
                let price = trial.question.maze.price(from, cell);
                let mut before = history.costs.get(&from).into_iter().flatten();
                history.misadds |=
                    !before.any(|&paid| paid < Cost::INFINITE && paid + price == cost);
                history.adds |= cost != price;
                history.skips_turns |= history.turns.last().is_none_or(|turn| turn.cell != from);
                let latest = history.costs.get(&from).and_then(|costs| costs.last());
                history.expands_too_soon |= latest > Some(&trial.question.costs()[from]);
                history.costs.entry(cell).or_default().push(cost);
                waiting.insert(cell, cost);
            } else if let Some(cell) = turn {
                let is_repeat = waiting.remove(&cell).is_none();
                let costs = history.costs.get(&cell).cloned().unwrap_or_default();
                examined.insert(cell);
                let rivals = waiting
                    .clone()
                    .into_iter()
                    .filter(|(cell, _)| !examined.contains(cell))
                    .collect();
                history.turns.push(Turn { cell, costs, rivals, is_repeat });
            }
        }
        history
    }

    fn lowers_a_cost(&self) -> bool {
        self.costs.values().any(|costs| costs.windows(2).any(|pair| pair[1] < pair[0]))
    }
}

/// Each turn goes to the dearest cell, by its cost alone or with the estimate added.
pub static MAX_HEAP: Mistake = Mistake {
    id: "max-heap",
    can_occur: uses_a_heap,
    variants: 2,
    evidence: |trial, variant| {
        let (history, estimate) = (History::of(trial), astar::estimate(&trial.question.maze));
        if history.misadds || history.skips_turns {
            return Against;
        }
        let key = |cell, cost| cost + estimate(cell) * variant;
        let mut passed_over_cheaper = false;
        for turn in &history.turns {
            let Some(&dearest) = turn.costs.iter().max() else { return Against };
            let own = key(turn.cell, dearest);
            if turn.rivals.iter().any(|&(cell, cost)| key(cell, cost) > own) {
                return Against;
            }
            passed_over_cheaper |= turn.rivals.iter().any(|&(cell, cost)| key(cell, cost) < own);
        }
        Evidence::when(passed_over_cheaper)
    },
};

/// It stops the moment that it first reaches the goal, and that costs it the best path.
pub static GOAL_ON_PUSH: Mistake = Mistake {
    id: "goal-on-push",
    can_occur: uses_a_heap,
    variants: 1,
    evidence: |trial, _| {
        let (case, steps) = (trial.case(), &trial.run.steps);
        let reaches_goal =
            |step: &Step| matches!(step, Step::Relax { cell, .. } if *cell == case.goal);
        let is_beside_goal =
            |cell| trial.question.maze.neighbors(cell).any(|next| next == case.goal);
        let sees_goal =
            |step: &Step| matches!(*step, Step::Examine { cell } if is_beside_goal(cell));
        let reached =
            steps.iter().position(reaches_goal).or_else(|| steps.iter().position(sees_goal));
        let Some(reached) = reached else { return Silent };
        let goes_on = |step: &Step| matches!(step, Step::Examine { cell } if *cell != case.goal);
        let is_longer = trial.kind() == Some(FaultKind::Longer);
        // Where all moves cost the same, this mistake does no harm.
        if steps[reached + 1..].iter().any(goes_on)
            || (is_longer && !case.is_hilly() && !case.diagonal)
        {
            return Against;
        }
        // A search that hurries also takes the goal at once, but it is no sounder with other cells.
        let history = History::of(trial);
        if history.misadds || history.expands_too_soon {
            Against
        } else {
            Evidence::when(is_longer)
        }
    },
};

/// No cost is ever lowered, though a cell that had its turn offered a lower one.
pub static NO_RELAXING: Mistake = Mistake {
    id: "no-relaxing",
    can_occur: uses_a_heap,
    variants: 1,
    evidence: |trial, _| {
        let (history, maze) = (History::of(trial), &trial.question.maze);
        if history.misadds || history.costs.values().any(|costs| costs.len() > 1) {
            return Against;
        }
        let cost = |cell| history.costs.get(&cell).map(|costs| costs[0]);
        let ignored_an_offer = |here: Point| {
            let offer = |next| cost(here).map(|paid| paid + maze.price(here, next));
            here != maze.goal()
                && maze
                    .neighbors(here)
                    .any(|next| offer(next).is_some() && offer(next) < cost(next))
        };
        Evidence::when(history.turns.iter().any(|turn| ignored_an_offer(turn.cell)))
    },
};

/// A cell that was pushed more than once has a turn for each push, and no more.
pub static STALE_ENTRIES: Mistake = Mistake {
    id: "stale-entries",
    can_occur: uses_a_heap,
    variants: 1,
    evidence: |trial, _| {
        let history = History::of(trial);
        let turns_of = |cell| history.turns.iter().filter(|turn| turn.cell == cell).count();
        let has_extra_turns =
            history.costs.iter().any(|(&cell, costs)| turns_of(cell) > costs.len());
        // Pushing again at an equal cost repeats turns too, and no test for staleness stops that.
        let pushes_ties =
            history.costs.values().any(|costs| costs.windows(2).any(|pair| pair[0] == pair[1]));
        if has_extra_turns
            || pushes_ties
            || history.misadds
            || trial.kind() == Some(FaultKind::Longer)
        {
            return Against;
        }
        // A queue in the heap's place also repeats turns, but gives some before the cost is final.
        let truth = trial.question.costs();
        if history.turns.iter().any(|turn| turn.costs.last() != Some(&truth[turn.cell])) {
            return Against;
        }
        Evidence::when(history.lowers_a_cost() && history.turns.iter().any(|turn| turn.is_repeat))
    },
};

/// It hurries towards the goal past cells that a sound estimate puts first.
pub static OVERESTIMATE: Mistake = Mistake {
    id: "overestimate",
    can_occur: |rules| rules.frontier == Some(Frontier::GuidedHeap) || rules.asks == Asks::Estimate,
    variants: 2,
    evidence: |trial, variant| {
        if let (Some(Answer::Number(given)), Some(Answer::Number(best))) =
            (trial.run.answer(), trial.question.expected.answer())
        {
            return Evidence::of_model(trial, given >= best);
        }
        let history = History::of(trial);
        let is_longer = trial.kind() == Some(FaultKind::Longer);
        match variant {
            0 if history.misadds => Against,
            0 => hurries(trial, &history),
            // The cost so far is left out of the costs themselves.
            _ if history.adds => Against,
            _ => Evidence::when(
                history.misadds && (is_longer || trial.misstep.is_some() || !trial.answered()),
            ),
        }
    },
};

fn hurries(trial: &Trial, history: &History) -> Evidence {
    let (goal, estimate) = (trial.case().goal, astar::estimate(&trial.question.maze));
    let gaps = |cell: Point| (cell.row.abs_diff(goal.row), cell.col.abs_diff(goal.col));
    let (is_flat, mut jumped_the_queue) = (!trial.case().is_hilly(), false);
    for turn in &history.turns {
        let Some(&own) = turn.costs.last().filter(|_| !turn.is_repeat) else { continue };
        for &(cell, cost) in &turn.rivals {
            let (rival, chosen) = (gaps(cell), gaps(turn.cell));
            // On flat ground no estimate, however high, prefers a cell that is both dearer and further away.
            if is_flat && cost < own && rival.0 < chosen.0 && rival.1 < chosen.1 {
                return Against;
            }
            let is_nearer =
                estimate(turn.cell) < estimate(cell) || chosen.0 + chosen.1 < rival.0 + rival.1;
            jumped_the_queue |= is_nearer && cost + estimate(cell) < own + estimate(turn.cell);
        }
    }
    // An estimate that is too low also changes the order, but gives no cell its turn too soon.
    let is_too_soon = |turn: &Turn| turn.costs.last() > Some(&trial.question.costs()[turn.cell]);
    Evidence::when(jumped_the_queue && history.turns.iter().any(is_too_soon))
}
