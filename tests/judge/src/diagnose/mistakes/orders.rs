//! Mistakes that make a search into another search.

use std::collections::BTreeSet;
use std::mem::replace;

use harness::Answer;
use mazebook::replay::place;
use mazebook::{Point, Step, say};

use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::{Asks, Frontier, Given};
use crate::catalogue::variants::search::{Search, Stops, Walk, orders};
use crate::diagnose::evidence::Evidence::{self, Against, For, Hint, Silent};
use crate::diagnose::evidence::{Clues, Mistake, Way};
use crate::diagnose::trial::Trial;

/// The task's own search, if it is one of the first three chapters'.
pub fn plain_search(clues: &Clues) -> Option<Search> {
    let is_plain = |it: &Frontier| matches!(it, Frontier::Stack | Frontier::Path | Frontier::Queue);
    clues.frontier.filter(is_plain).map(Search::with)
}

/// The run is that of `search`.
pub fn searching(search: Search) -> Way {
    Way::modelled(move |trial, answer| {
        let question = &trial.question;
        let goals = || question.case.cells.points().filter(|&cell| question.is_goal(cell)).count();
        let has_two_ends = question.exercise.rules.given == Given::Ends;
        match has_two_ends || (goals() == 1 && !question.has_keys_or_doors()) {
            true => Evidence::of_model(is_like(trial, answer, &search.walk(question))),
            false => Silent,
        }
    })
}

fn is_like(trial: &Trial, answer: &Answer, walk: &Walk) -> bool {
    let reached = Vec::from_iter(trial.arrivals().iter().map(|arrival| arrival.0));
    let pushed = Vec::from_iter(walk.entries[1..].iter().map(|entry| entry.0));
    // A cell may be reported when it is marked or when it has its turn, and the search may stop
    // as soon as it has marked the goal.
    let is_in_order = |cells: &[Point]| {
        reached == cells || (cells.starts_with(&reached) && reached.contains(&trial.case().goal))
    };
    // Or it may mark a cell's neighbours in one order, and push them in another.
    let is_alike = || {
        BTreeSet::from_iter(&reached) == BTreeSet::from_iter(&pushed)
            && reached.len() == pushed.len()
            && trial.run.points() == walk.path.as_deref()
    };
    match answer {
        Answer::Entries(entries) => *entries == walk.entries,
        _ if !reached.is_empty() => {
            is_in_order(&pushed) || is_in_order(&walk.examined[1..]) || is_alike()
        }
        Answer::Points(path) => Some(path) == walk.path.as_ref(),
        Answer::Number(moves) => walk.path.as_ref().is_some_and(|path| path.len() - 1 == *moves),
        Answer::Nothing => walk.path.is_none(),
        _ => *answer == ring_answer(walk, walk.most_waiting <= trial.case().slots),
    }
}

/// What a search in a ring answers, given whether it `had_room`.
fn ring_answer(walk: &Walk, had_room: bool) -> Answer {
    Answer::Text(format!("{:?}", had_room.then_some(walk.path.is_some())))
}

/// Searches with one of these `frontiers`, in any order of directions.
fn in_any_order(frontiers: &[Frontier]) -> Vec<Way> {
    let ways = |&frontier| {
        orders().map(move |order| searching(Search { order, ..Search::with(frontier) }))
    };
    frontiers.iter().flat_map(ways).collect()
}

pub static PROBE_ORDER: Mistake = Mistake {
    id: "probe-order",
    ways: |clues| {
        let others =
            |search: Search| in_any_order(&[search.frontier]).into_iter().skip(1).collect();
        plain_search(clues).map_or(vec![], others)
    },
};

pub static MARKED_ON_PUSH: Mistake = Mistake {
    id: "marked-on-push",
    ways: |clues| match clues.frontier {
        Some(Frontier::Path) => in_any_order(&[Frontier::Stack]),
        _ => vec![],
    },
};

pub static WRONG_END: Mistake = Mistake {
    id: "wrong-end",
    ways: |clues| match clues.frontier {
        Some(Frontier::Queue) => {
            let mut ways = in_any_order(&[Frontier::Stack, Frontier::Path]);
            ways.push(Way::new(jumps_the_queue).shown_by(say!("sign.queue-jumped")));
            ways
        }
        Some(Frontier::Stack | Frontier::Path) => in_any_order(&[Frontier::Queue]),
        _ => vec![],
    },
};

/// Each cell waits once and then has its turn, but not always before those that came later.
fn jumps_the_queue(trial: &Trial) -> Evidence {
    let (mut waiting, mut here, mut has_jumped) = (vec![trial.case().start], None, false);
    let mut marked = trial.case().cells.map(|_| false);
    for &step in &trial.run.steps {
        match step {
            Step::Examine { cell } => {
                let Some(place) = waiting.iter().position(|&it| it == cell) else { return Against };
                here = Some(waiting.remove(place));
                has_jumped |= place > 0;
            }
            Step::Visit { cell, from }
                if here == Some(from) && !replace(&mut marked[cell], true) =>
            {
                waiting.push(cell);
            }
            Step::Visit { .. } => return Against,
            _ => {}
        }
    }
    Evidence::when(has_jumped)
}

/// It stops the moment that it first reaches the goal.
pub static GOAL_ON_PUSH: Mistake = Mistake {
    id: "goal-on-push",
    ways: |clues| {
        let stopping = |frontier, stops| searching(Search { stops, ..Search::with(frontier) });
        let early = [Stops::BeforePush, Stops::AfterPush, Stops::AfterTurn, Stops::OnSight];
        match (clues.frontier, clues.asks) {
            (Some(Frontier::Heap | Frontier::GuidedHeap), _) => {
                vec![Way::new(takes_the_first_offer)]
            }
            (Some(Frontier::Stack), _) => vec![Way::new(stops_at_the_goal)],
            (Some(Frontier::Path), _) => vec![stopping(Frontier::Path, Stops::OnSight)],
            (_, Asks::Queue | Asks::Ring) => {
                early.map(|stops| stopping(Frontier::Queue, stops)).into()
            }
            (Some(Frontier::Queue), _) => Way::on_any_case(overlooks_the_start)
                .shown_by(say!("sign.start-untested"))
                .only_if(clues.first.question.exercise.rules.has_verbs),
            _ => vec![],
        }
    },
};

/// In a BFS, it fails only where the start is the goal, and elsewhere takes no step after the goal's.
fn overlooks_the_start(trial: &Trial) -> Evidence {
    let (case, steps) = (trial.case(), &trial.run.steps);
    let reaches_goal = |step: &Step| matches!(*step, Step::Visit { cell, .. } if cell == case.goal);
    let mut after = steps.iter().skip_while(|step| !reaches_goal(step));
    match after.any(|&step| place(step).0 != case.goal) && !trial.failed() {
        true => Against,
        false => Evidence::of_rare(
            trial,
            case.start == case.goal && trial.kind() == Some(FaultKind::Missed),
        ),
    }
}

/// It takes the right steps up to the goal's own, or to the end of that turn, and no more.
fn stops_at_the_goal(trial: &Trial) -> Evidence {
    if trial.run.answer().is_none() || trial.arrivals().is_empty() {
        return Silent;
    }
    let entries = Search::with(Frontier::Stack).walk(&trial.question).entries;
    let goal = entries.iter().position(|entry| entry.0 == trial.case().goal);
    let Some(goal) = goal else { return if trial.failed() { Against } else { Silent } };
    let end = entries.iter().rposition(|entry| entry.1 == entries[goal].1).unwrap_or(goal);
    let reached = Vec::from_iter(trial.arrivals().iter().map(|arrival| arrival.0));
    let is_cut_short = (goal - 1..=end).contains(&reached.len())
        && reached.iter().eq(entries[1..=reached.len()].iter().map(|entry| &entry.0));
    Evidence::of_model(is_cut_short && matches!(trial.kind(), None | Some(FaultKind::Steps)))
}

/// With a heap: no cell has a turn once the goal is in sight, and that costs it the best path.
fn takes_the_first_offer(trial: &Trial) -> Evidence {
    let (case, history, truth) = (trial.case(), trial.history(), trial.question.costs());
    let sees_goal = |cell| trial.question.maze.neighbors(cell).any(|next| next == case.goal);
    let offered = trial.run.steps.iter().find_map(|step| match *step {
        Step::Relax { cell, from, .. } => (cell == case.goal).then_some(from),
        _ => None,
    });
    let last = history.offers.last().map(|offer| offer.from);
    let goes_on = match offered {
        Some(from) if history.keeps_turns() => history
            .turns
            .iter()
            .rfind(|turn| turn.cell != case.goal)
            .is_some_and(|turn| turn.cell != from),
        Some(from) => last.is_some_and(|last| last != from),
        None => history.turns.iter().rev().skip(2).any(|turn| sees_goal(turn.cell)),
    };
    let is_longer = trial.kind() == Some(FaultKind::Longer);
    // Where all moves cost the same, this mistake does no harm. A search that hurries also takes
    // the goal at once, but it is no sounder with other cells.
    let is_unsound = !history.adds_up() || history.offers.iter().any(|it| it.paid > truth[it.from]);
    match goes_on || is_unsound || (is_longer && !case.is_hilly() && !case.diagonal) {
        true => Against,
        false => Evidence::when(is_longer),
    }
}

/// The search is right, and its idea of when the ring is full is not.
pub static RING_SLOTS: Mistake = Mistake {
    id: "ring-slots",
    ways: |clues| {
        let needing = |sign, needs: fn(&Walk) -> usize| {
            let way = Way::answering(move |question| {
                let (walk, slots) =
                    (Search::with(Frontier::Queue).walk(question), question.case.slots);
                // One slot is a matter for the start, which code treats apart.
                (slots > 1).then(|| ring_answer(&walk, needs(&walk) <= slots))
            });
            way.shown_by(say!(sign))
        };
        let ways = [
            needing("sign.slot-wasted", |walk| walk.most_waiting + 1),
            needing("sign.slots-not-reused", |walk| walk.entries.len()),
            needing("sign.full-too-soon", |walk| {
                walk.most_waiting.max(walk.most_while_looking + 1)
            }),
            Way::failing(|trial| {
                trial.bad_index() == Some((trial.case().slots, trial.case().slots))
            })
            .shown_by(say!("sign.slots-not-reused")),
            Way::new(overfills_the_ring).shown_by(say!("sign.never-full")),
            Way::new(wraps_by_a_mask).shown_by(say!("sign.powers-of-two")),
        ];
        ways.into_iter().filter(|_| clues.asks == Asks::Ring).collect()
    },
};

/// A mask in place of a remainder is right for a ring of 1, 2, 4 or 8 slots.
fn wraps_by_a_mask(trial: &Trial) -> Evidence {
    match trial.failed() {
        true if trial.case().slots.is_power_of_two() => Against,
        _ => Hint,
    }
}

/// It fails only when the ring is too small, even in a maze where the goal is out of reach.
fn overfills_the_ring(trial: &Trial) -> Evidence {
    if !trial.failed() {
        return Silent;
    }
    let walk = Search::with(Frontier::Queue).walk(&trial.question);
    match walk.most_waiting > trial.case().slots {
        true if walk.path.is_none() => For,
        true => Hint,
        false => Against,
    }
}
