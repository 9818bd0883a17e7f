//! Mistakes in how Dijkstra's algorithm and A* keep their costs.

use harness::Answer;
use harness::reference::estimate;
use mazebook::{Cost, Point, Step, say};

use super::heaps::breaking;
use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::{Asks, Frontier};
use crate::catalogue::question::Question;
use crate::diagnose::evidence::Evidence::{self, Against};
use crate::diagnose::evidence::{Clues, Mistake, Way};
use crate::diagnose::models::history::{Offer, plus};
use crate::diagnose::models::walls::{Keeps, Takes};
use crate::diagnose::trial::Trial;

pub fn uses_a_heap(clues: &Clues) -> bool {
    matches!(clues.frontier, Some(Frontier::Heap | Frontier::GuidedHeap))
}

/// No cost is ever lowered, though a cell that had its turn offered a lower one.
pub static NO_RELAXING: Mistake = Mistake {
    id: "no-relaxing",
    ways: |clues| match clues.asks {
        Asks::FewestWalls => breaking(Takes::Oldest, &[Keeps::FirstOffer]),
        _ => Way::new(ignores_offers).only_if(uses_a_heap(clues)),
    },
};

fn ignores_offers(trial: &Trial) -> Evidence {
    let (history, maze) = (trial.history(), &trial.question.maze);
    if !history.offers.iter().all(|offer| offer.adds_up && offer.old == Cost::INFINITE) {
        return Against;
    }
    let ignored_an_offer = |here: Point| {
        let is_ignored = |next| {
            let known = history.latest(next);
            known < Cost::INFINITE && plus(history.latest(here), maze.price(here, next)) < known
        };
        here != maze.goal() && maze.neighbors(here).any(is_ignored)
    };
    Evidence::when(history.turns.iter().any(|turn| ignored_an_offer(turn.cell)))
}

/// A cell that was pushed more than once has a turn for each push, and no more.
pub static STALE_ENTRIES: Mistake = Mistake {
    id: "stale-entries",
    ways: |clues| Way::new(repeats_turns).only_if(uses_a_heap(clues)),
};

fn repeats_turns(trial: &Trial) -> Evidence {
    let (history, truth) = (trial.history(), trial.question.costs());
    let mut pushes = history.costs.map(Vec::len);
    // A queue in the heap's place also repeats turns, but gives some before the cost is final.
    for turn in &history.turns {
        if pushes[turn.cell] == 0 || turn.cost != truth[turn.cell] {
            return Against;
        }
        pushes[turn.cell] -= 1;
    }
    match history.is_sound() && trial.kind() != Some(FaultKind::Longer) {
        true => Evidence::when(history.turns.iter().any(|turn| turn.is_repeat)),
        false => Against,
    }
}

/// A cell is given a cost that is no lower than the one it had.
pub static NO_CHEAPER: Mistake = Mistake {
    id: "no-cheaper",
    ways: |clues| {
        let evidence = |trial: &Trial| match trial.history() {
            history if history.adds_up() => Evidence::when(!history.is_sound()),
            _ => Against,
        };
        Way::new(evidence).only_if(uses_a_heap(clues))
    },
};

/// Its costs are those that `formula` gives, up to the first that does not add up.
pub fn noting(formula: fn(&Question, &Offer) -> Cost) -> Way {
    Way::new(move |trial| {
        let offers = &trial.history().offers;
        let wrong = offers.iter().position(|offer| !offer.adds_up);
        let mut offers = offers.iter().take(wrong.map_or(usize::MAX, |wrong| wrong + 1));
        match offers.all(|offer| offer.cost == formula(&trial.question, offer)) {
            true => Evidence::when(wrong.is_some()),
            false => Against,
        }
    })
}

/// It notes, or tests, something other than the cost so far plus the price.
pub static WRONG_COST: Mistake = Mistake {
    id: "wrong-cost",
    ways: |clues| {
        let ways = [
            noting(|_, it| plus(it.paid, Cost::STRAIGHT)).shown_by(say!("sign.price-ignored")),
            noting(|_, it| it.price).shown_by(say!("sign.price-alone")),
            noting(|question, it| plus(it.paid, it.price + estimate(&question.maze, it.from)))
                .shown_by(say!("sign.estimate-in-cost")),
            noting(|question, it| plus(it.paid, it.price + estimate(&question.maze, it.cell)))
                .shown_by(say!("sign.estimate-in-cost")),
            Way::new(|trial| Evidence::when(!trial.history().adds_up())),
            Way::new(skips_fresh_entries).shown_by(say!("sign.fresh-skipped")),
        ];
        ways.into_iter().filter(|_| uses_a_heap(clues)).collect()
    },
};

/// It finds no path because `is_stale` was given more than the cost.
fn skips_fresh_entries(trial: &Trial) -> Evidence {
    let has_one_cost = |cell| trial.history().costs[cell].len() == 1;
    let is_fresh = |step: &Step| matches!(*step, Step::Skip { cell } if has_one_cost(cell));
    Evidence::when(
        trial.run.answer() == Some(&Answer::Nothing) && trial.run.steps.iter().any(is_fresh),
    )
}
