//! Mistakes in the tasks that have no maze.

use harness::lines::Door;
use harness::{Answer, Ending, Record, lines};
use mazebook::say;

use crate::catalogue::checks::{self, FaultKind};
use crate::catalogue::lines::{Format, solutions};
use crate::diagnose::evidence::Evidence::{self, Against, For, Silent};
use crate::diagnose::evidence::{Clues, Mistake, Way};
use crate::diagnose::trial::Trial;

fn is_among(clues: &Clues, formats: &[Format]) -> bool {
    clues.first.question.exercise.format().is_some_and(|format| formats.contains(&format))
}

/// Every failure has this `symptom`, which is given the answer and the expected one.
fn always(symptom: fn(&Trial, &Answer, &Answer) -> bool) -> Way {
    Way::new(move |trial| match trial.run.answer().zip(trial.question.expected.answer()) {
        _ if !trial.failed() => Silent,
        Some((yours, right)) if symptom(trial, yours, right) => For,
        _ => Against,
    })
}

/// Each edge is put in the list of only one of its ends.
pub static ONE_WAY: Mistake = Mistake {
    id: "one-way",
    ways: |clues| {
        let way = |is_turned| {
            Way::answering(move |question| {
                let (people, mut pairs) =
                    lines::with_edges(&question.case, |count, it| (count, it.to_vec()));
                pairs.iter_mut().filter(|_| is_turned).for_each(|pair| *pair = (pair.1, pair.0));
                Some(starts(people, &pairs).into())
            })
        };
        [false, true].map(way).into_iter().filter(|_| is_among(clues, &[Format::Friends])).collect()
    },
};

/// How many searches it takes to mark every vertex, if each begins at the lowest that is unmarked.
fn starts(vertices: usize, edges: &[(usize, usize)]) -> usize {
    let mut marked = vec![false; vertices];
    let is_start = |&first: &usize| {
        let (is_new, mut stack) = (!marked[first], vec![first]);
        while let Some(here) = stack.pop() {
            if !std::mem::replace(&mut marked[here], true) {
                stack.extend(edges.iter().filter(|edge| edge.0 == here).map(|edge| edge.1));
            }
        }
        is_new
    };
    (0..vertices).filter(is_start).count()
}

/// It only ever errs by giving up on a graph that has an order.
pub static FALSE_CYCLE: Mistake = Mistake {
    id: "false-cycle",
    ways: |clues| {
        always(|_, yours, _| *yours == Answer::Nothing).only_if(is_among(clues, &[Format::Needs]))
    },
};

/// Its ways are sound but too long, and its code takes from the back.
pub static WRONG_END: Mistake = Mistake {
    id: "wrong-end",
    ways: |clues| {
        let has = |word: &str| clues.code.iter().any(|token| token == word);
        let is_stack = (has("pop") || has("pop_back"))
            && !["pop_front", "push_front", "BinaryHeap", "remove"].into_iter().any(has);
        let is_longer = always(|trial, yours, right| match (yours, right) {
            (Answer::Number(yours), Answer::Number(right)) => yours > right,
            _ => trial.kind() == Some(FaultKind::Longer),
        });
        is_longer.only_if(is_stack && is_among(clues, &[Format::Words, Format::Jugs]))
    },
};

/// Its ladder is right once it is turned round, or has its ends put on.
pub static PATH_ENDS: Mistake = Mistake {
    id: "path-ends",
    ways: |clues| {
        let can_be_mended = always(|trial, yours, _| {
            let Answer::Numbers(ladder) = yours else { return false };
            [ladder.clone(), ladder.iter().rev().copied().collect()].into_iter().any(|ladder| {
                let mut ladder = [vec![0], ladder, vec![trial.case().height() - 1]].concat();
                ladder.dedup();
                checks::accepts(&trial.question, &Record::bare(Ending::Returned(ladder.into())))
            })
        });
        can_be_mended.only_if(is_among(clues, &[Format::Words]))
    },
};

/// It passes over those who have no friends, does not notice a cycle or a room that is cut off, or
/// pays no heed to prices.
pub static RULE_LEFT_OUT: Mistake = Mistake {
    id: "rule-left-out",
    ways: |clues| match clues.first.question.exercise.format() {
        Some(Format::Friends) => {
            let with_friends = |_, pairs: &[(usize, usize)]| {
                let both_ways = Vec::from_iter(pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]));
                let people = both_ways.iter().map(|pair| pair.0 + 1).max().unwrap_or(0);
                let alone = (0..people).filter(|&it| both_ways.iter().all(|pair| pair.0 != it));
                starts(people, &both_ways) - alone.count()
            };
            let way =
                Way::answering(move |it| Some(lines::with_edges(&it.case, with_friends).into()));
            vec![way.shown_by(say!("sign.nobody-alone"))]
        }
        Some(Format::Doors) => {
            let is_cut_off = always(|_, _, right| *right == Answer::Nothing);
            let unsorted =
                Way::answering(|it| Some(lines::with_doors(&it.case, as_they_come).into()));
            vec![
                is_cut_off.shown_by(say!("sign.cut-off-missed")),
                unsorted.shown_by(say!("sign.doors-unsorted")),
            ]
        }
        Some(Format::Needs) => {
            vec![
                always(|_, _, right| *right == Answer::Nothing).shown_by(say!("sign.cycle-missed")),
            ]
        }
        _ => vec![],
    },
};

/// What Kruskal's method pays if it does not sort the doors.
fn as_they_come(rooms: usize, doors: &[Door]) -> Option<usize> {
    let by_place = Vec::from_iter((0..).zip(doors).map(|(at, door)| (door.0, door.1, at)));
    let chosen = solutions::cheapest_doors(rooms, &by_place).ok()?;
    Some(chosen.iter().map(|&(_, _, at)| doors[at].2).sum())
}

/// It is right on every puzzle that is near its goal, and never gets through one that is far.
/// Or it is stopped for copying.
pub static TOO_SLOW: Mistake = Mistake {
    id: "too-slow",
    ways: |clues| {
        let is_far = !clues.first.question.is_small() && is_among(clues, &[Format::Tiles]);
        let mut ways = Way::on_any_case(|trial| Evidence::of_rare(trial, trial.ran_out()))
            .shown_by(say!("sign.only-near"))
            .only_if(is_far);
        ways.push(Way::on_any_case(|it| Evidence::of_rare(it, it.run.ending == Ending::Copied)));
        ways
    },
};
