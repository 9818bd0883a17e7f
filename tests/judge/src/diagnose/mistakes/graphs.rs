//! Mistakes in the tasks that have no maze.

use std::cmp::Reverse;

use harness::lines::Door;
use harness::{Answer, Ending, Record, lines};
use mazebook::say;

use super::puzzles::other_rules;
use super::rules::allocating;
use crate::catalogue::checks::{self, FaultKind};
use crate::catalogue::lines::Format;
use crate::catalogue::lines::solutions::{is_rung, nearest};
use crate::diagnose::evidence::Evidence::{self, Against, For, Silent};
use crate::diagnose::evidence::{Clues, Mistake, Way};
use crate::diagnose::models::sets::{Merged, Sets};
use crate::diagnose::trial::Trial;

pub fn is_among(clues: &Clues, formats: &[Format]) -> bool {
    clues.format().is_some_and(|format| formats.contains(&format))
}

/// Every failure has this `symptom`, which is given the answer and the expected one.
pub fn always(symptom: fn(&Trial, &Answer, &Answer) -> bool) -> Way {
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
        let way = |turn: fn(Pair) -> Pair| {
            Way::answering(move |question| {
                let (people, pairs) =
                    lines::with_edges(&question.case, |count, it| (count, it.to_vec()));
                Some(starts(people, &Vec::from_iter(pairs.into_iter().map(turn))).into())
            })
        };
        let turns: [fn(Pair) -> Pair; 4] = [
            |pair| pair,
            |(a, b)| (b, a),
            |(a, b)| (a.min(b), a.max(b)),
            |(a, b)| (a.max(b), a.min(b)),
        ];
        match clues.format() {
            Some(Format::Friends) => turns.map(way).into(),
            Some(Format::Words) => vec![Way::modelled(climbs_only_onward)],
            _ => vec![],
        }
    },
};

type Pair = (usize, usize);

/// Its ladders are as long as those that only ever go to a later word of the list.
fn climbs_only_onward(trial: &Trial, answer: &Answer) -> Evidence {
    let words = &lines::words(trial.case());
    let later =
        |here: usize| (here..words.len()).filter(|&it| is_rung(words[here], words[it])).collect();
    let ladder = nearest(0, |here| here + 1 == words.len(), later);
    let length = if let Answer::Numbers(yours) = answer { Some(yours.len()) } else { None };
    Evidence::of_answer(trial, length == ladder.map(|ladder| ladder.len()))
}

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
        let is_stack = (clues.has("pop") || clues.has("pop_back"))
            && !["pop_front", "push_front", "BinaryHeap", "remove"]
                .into_iter()
                .any(|it| clues.has(it));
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
    ways: |clues| match clues.format() {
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
            vec![
                is_cut_off.shown_by(say!("sign.cut-off-missed")),
                in_order(|_| ()).shown_by(say!("sign.doors-unsorted")),
                in_order(|doors| doors.sort()).shown_by(say!("sign.doors-by-room")),
                in_order(|doors| doors.sort_by_key(|door| Reverse(door.2)))
                    .shown_by(say!("sign.dearest-first")),
            ]
        }
        Some(Format::Needs) => {
            vec![
                always(|_, _, right| *right == Answer::Nothing).shown_by(say!("sign.cycle-missed")),
            ]
        }
        _ => {
            let ways = other_rules(clues).into_iter().map(|(sign, way)| way.shown_by(say!(sign)));
            ways.chain([allocating()]).collect()
        }
    },
};

/// It pays what Kruskal's method does, if that takes the doors as `sort` leaves them.
fn in_order(sort: fn(&mut [Door])) -> Way {
    Way::answering(move |question| {
        let (rooms, mut doors) =
            lines::with_doors(&question.case, |rooms, it| (rooms, it.to_vec()));
        sort(&mut doors);
        Some(Sets::SOUND.merged(rooms, &doors).price().into())
    })
}

/// Its answers are those of a union-find that takes a vertex, or its parent, for its root.
pub static NOT_ROOTS: Mistake = Mistake {
    id: "not-roots",
    ways: |clues| {
        let counts: &[fn(&Merged) -> Answer] = match clues.format() {
            Some(Format::Friends) => &[|it| it.roots().into(), |it| it.unjoined().into()],
            Some(Format::Doors) => &[|it| it.price().into(), |it| it.price_when_enough().into()],
            _ => &[],
        };
        let way = |sets: Sets, count: fn(&Merged) -> Answer| {
            Way::new(move |trial| {
                let question = &trial.question;
                let (vertices, mut edges) = match question.exercise.format() {
                    Some(Format::Doors) => {
                        lines::with_doors(&question.case, |n, it| (n, it.to_vec()))
                    }
                    _ => lines::with_edges(&question.case, |count, pairs| {
                        (count, pairs.iter().map(|&(one, other)| (one, other, 0)).collect())
                    }),
                };
                edges.sort_by_key(|edge| edge.2);
                let merged = sets.merged(vertices, &edges);
                match trial.run.answer() {
                    Some(answer) => Evidence::of_answer(trial, *answer == count(&merged)),
                    // Its count of sets has gone below zero.
                    None => Evidence::of_model(merged.unjoined() > vertices),
                }
            })
        };
        Sets::unsound().flat_map(|sets| counts.iter().map(move |&count| way(sets, count))).collect()
    },
};

/// It is right on every puzzle that is near its goal, and never gets through one that is far.
/// Or it is stopped for copying.
pub static TOO_SLOW: Mistake = Mistake {
    id: "too-slow",
    ways: |clues| {
        let is_far = !clues.first.question.is_small() && is_among(clues, &[Format::Tiles]);
        let mut ways =
            Way::telling(Trial::ran_out).shown_by(say!("sign.only-near")).only_if(is_far);
        ways.push(Way::telling(|trial| trial.run.ending == Ending::Copied));
        ways
    },
};
