//! Mistakes in the order in which Dijkstra's algorithm and A* give cells their turns.

use std::cmp::Ordering;

use harness::Answer;
use harness::reference::{estimate, gaps};
use mazebook::{Cost, Step, say};

use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::{Asks, Frontier};
use crate::catalogue::variants::search::orders;
use crate::diagnose::evidence::Evidence::{self, Against, Silent};
use crate::diagnose::evidence::{Mistake, Way};
use crate::diagnose::models::history::{Turn, plus};
use crate::diagnose::models::walls::{self, Keeps, Takes};
use crate::diagnose::sizes::Sizes;
use crate::diagnose::trial::Trial;

/// The answers of a search through walls that `takes` its entries so, in each of these ways.
pub fn breaking(takes: Takes, keeps: &[Keeps]) -> Vec<Way> {
    let way = move |keeps, order| {
        Way::answering(move |question| {
            Some(walls::broken(&question.case, takes, keeps, order).into())
        })
    };
    // A heap breaks its ties by the cell, so the order of the pushes is lost.
    let count = if takes == Takes::Dearest { 1 } else { usize::MAX };
    keeps
        .iter()
        .flat_map(|&keeps| orders().take(count).map(move |order| way(keeps, order)))
        .collect()
}

/// Each turn goes to the dearest cell, by its cost alone or with the estimate added.
pub static MAX_HEAP: Mistake = Mistake {
    id: "max-heap",
    ways: |clues| match (clues.frontier, clues.asks) {
        (Some(Frontier::Heap | Frontier::GuidedHeap), _) => {
            [0, 1].map(|weight| Way::new(move |trial| takes_the_dearest(trial, weight))).into()
        }
        // If it goes on until the heap is empty, its answers are right and only time is lost.
        (_, Asks::FewestWalls) if matches!(clues.sizes, Some(Sizes::Slow { .. })) => {
            let is_upright = clues.has("BinaryHeap") && !clues.has("Reverse") && !clues.has("Ord");
            Way::telling(Trial::ran_out).only_if(is_upright)
        }
        (_, Asks::FewestWalls) => breaking(Takes::Dearest, &Keeps::ALL),
        _ => vec![],
    },
};

fn takes_the_dearest(trial: &Trial, weight: usize) -> Evidence {
    let history = trial.history();
    if !history.adds_up() || !history.keeps_turns() {
        return Against;
    }
    let key = |cell, cost| plus(cost, estimate(&trial.question.maze, cell) * weight);
    let passes_over = |turn: &Turn, ordering| {
        let own = key(turn.cell, turn.dearest);
        turn.rivals.iter().any(|&(cell, cost)| key(cell, cost).cmp(&own) == ordering)
    };
    match history.turns.iter().any(|turn| passes_over(turn, Ordering::Greater)) {
        true => Against,
        false => Evidence::when(history.turns.iter().any(|turn| passes_over(turn, Ordering::Less))),
    }
}

/// The costs are kept rightly, and the turns go by something else.
pub static OUT_OF_TURN: Mistake = Mistake {
    id: "out-of-turn",
    ways: |clues| match (clues.frontier, clues.asks) {
        (Some(Frontier::Heap), _) => vec![Way::new(|trial| {
            let history = trial.history();
            let jumps = |turn: &Turn| turn.rivals.iter().any(|rival| rival.1 < turn.cost);
            match history.is_sound() && history.keeps_turns() {
                true => Evidence::when(history.turns.iter().any(jumps)),
                false => Against,
            }
        })],
        (_, Asks::FewestWalls) => {
            let swapped = breaking(Takes::PaidFirst, &Keeps::ALL).into_iter();
            let swapped = swapped.map(|way| way.shown_by(say!("sign.paid-first")));
            breaking(Takes::Oldest, &Keeps::ALL[..2]).into_iter().chain(swapped).collect()
        }
        _ => vec![],
    },
};

/// The estimate that it returns is never on the `other` side of the best one.
fn never(other: Ordering) -> Way {
    Way::new(move |trial| match (trial.run.answer(), trial.question.expected.answer()) {
        (Some(Answer::Number(given)), Some(Answer::Number(best))) if given.cmp(best) == other => {
            Against
        }
        // A larger number may only have outgrown its type.
        (Some(_), Some(Answer::Number(..128))) => Evidence::For,
        _ => Silent,
    })
}

/// It hurries towards the goal past cells that a sound estimate puts first.
pub static OVERESTIMATE: Mistake = Mistake {
    id: "overestimate",
    ways: |clues| match (clues.frontier, clues.asks) {
        (Some(Frontier::GuidedHeap), _) => {
            // An estimate that is only a little too high needs a long way to show.
            let is_hurried = |trial: &Trial| {
                trial.kind() == Some(FaultKind::Longer) && hurries(trial) == Evidence::For
            };
            let on_a_long_way = Way::on_any_case(move |trial| match trial.run.steps.is_empty() {
                true => Silent,
                false => Evidence::of_rare(trial, trial.failed() && is_hurried(trial)),
            });
            [Way::new(hurries)].into_iter().chain(on_a_long_way.only_if(clues.is_shrunk)).collect()
        }
        (_, Asks::Estimate) => vec![never(Ordering::Less)],
        _ => vec![],
    },
};

fn hurries(trial: &Trial) -> Evidence {
    let (history, goal) = (trial.history(), trial.case().goal);
    if !history.adds_up() || !history.keeps_turns() {
        return Against;
    }
    let estimate = |cell| estimate(&trial.question.maze, cell);
    let mut jumped_the_queue = false;
    for turn in history.turns.iter().filter(|turn| !turn.is_repeat && turn.cost < Cost::INFINITE) {
        for &(cell, cost) in &turn.rivals {
            let (rival, chosen) = (gaps(cell, goal), gaps(turn.cell, goal));
            // No estimate that is too high prefers a higher total that is no nearer either way.
            let is_passed_over = cost + estimate(cell) < turn.cost + estimate(turn.cell);
            if is_passed_over && rival.0 <= chosen.0 && rival.1 <= chosen.1 {
                return Against;
            }
            let is_nearer =
                estimate(turn.cell) < estimate(cell) || chosen.0 + chosen.1 < rival.0 + rival.1;
            jumped_the_queue |= is_nearer && is_passed_over;
        }
    }
    // An estimate that is too low also changes the order, but gives no cell its turn too soon.
    let is_too_soon = |turn: &Turn| turn.cost > trial.question.costs()[turn.cell];
    Evidence::when(jumped_the_queue && history.turns.iter().any(is_too_soon))
}

/// Every cell has its turn at its true cost, but some have it in vain.
pub static UNDERESTIMATE: Mistake = Mistake {
    id: "underestimate",
    ways: |clues| match (clues.frontier, clues.asks) {
        (Some(Frontier::GuidedHeap), _) => vec![Way::new(dawdles)],
        (_, Asks::Estimate) => vec![never(Ordering::Greater)],
        _ => vec![],
    },
};

fn dawdles(trial: &Trial) -> Evidence {
    let (question, history) = (&trial.question, trial.history());
    let truth = question.costs();
    let is_due = |turn: &Turn| turn.cost == truth[turn.cell];
    let is_wrong = !matches!(trial.kind(), None | Some(FaultKind::Steps));
    if is_wrong
        || !history.is_sound()
        || !history.keeps_turns()
        || !history.turns.iter().all(is_due)
    {
        return Against;
    }
    // A search that goes on after the goal's turn also examines cells in vain.
    let before_goal = history.turns.iter().take_while(|turn| turn.cell != question.case.goal);
    let has_goal_turn = trial.run.steps.iter().any(|step| matches!(step, Step::Found { .. }));
    let is_in_vain = |turn: &Turn| {
        plus(turn.cost, estimate(&question.maze, turn.cell)) > truth[question.case.goal]
    };
    let passes_over_goal = |turn: &Turn| {
        turn.rivals.iter().any(|&(cell, cost)| cell == question.case.goal && cost < turn.cost)
    };
    match history.turns.iter().any(passes_over_goal) {
        true => Against,
        false => Evidence::when(has_goal_turn && before_goal.into_iter().any(is_in_vain)),
    }
}
