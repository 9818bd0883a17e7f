//! Mistakes in searching words, jugs and tiles. Each is a maze's mistake in another form.

use harness::{Answer, lines};
use mazebook::say;

use super::graphs::{always, is_among};
use super::paths::fails_without_a_path;
use crate::catalogue::checks::FaultKind;
use crate::catalogue::lines::Format::{Jugs, Tiles, Words};
use crate::catalogue::lines::solutions::{self, Litres};
use crate::diagnose::evidence::{Clues, Evidence, Mistake, Way};
use crate::diagnose::trial::Trial;

/// It fails only where the first state is the goal.
pub static ODD_ENDS: Mistake = Mistake {
    id: "odd-ends",
    ways: |clues| {
        let way = Way::telling(|trial| match trial.question.expected.answer() {
            Some(Answer::Numbers(ladder)) => ladder.len() == 1,
            answer => answer == Some(&Answer::Number(0)),
        });
        way.only_if(is_among(clues, &[Words, Jugs, Tiles]))
    },
};

pub static UNREACHABLE: Mistake = Mistake {
    id: "unreachable",
    ways: |clues| {
        // Code that is ever right to give `None` has some other fault.
        let way = Way::new(|trial| match trial.run.answer() {
            Some(Answer::Nothing) => Evidence::Against,
            _ => fails_without_a_path(trial),
        });
        way.only_if(is_among(clues, &[Words, Jugs]))
    },
};

/// Its ladders are sound but too long, though it has a queue: a word that waits is offered again.
pub static MARKED_LATE: Mistake = Mistake {
    id: "marked-late",
    ways: |clues| {
        let has_queue = clues.has("pop_front") && !clues.has("push_front");
        always(|trial, _, _| trial.kind() == Some(FaultKind::Longer))
            .only_if(has_queue && is_among(clues, &[Words]))
    },
};

/// It is never too low, and too high on many boards.
pub static OVERESTIMATE: Mistake = Mistake {
    id: "overestimate",
    ways: |clues| {
        let failures = clues.trials.iter().filter(|trial| trial.failed()).count();
        let way = always(
            |_, yours, right| matches!((yours, right), (Answer::Number(yours), Answer::Number(right)) if yours > right),
        );
        let is_common = 4 * failures > clues.trials.len();
        way.shown_by(say!("sign.too-many-slides")).only_if(is_common && is_among(clues, &[Tiles]))
    },
};

/// The ways to play by other rules than the task's, each with the key of its sign.
pub fn other_rules(clues: &Clues) -> Vec<(&'static str, Way)> {
    match clues.format() {
        Some(Words) => vec![("sign.false-rungs", Way::new(takes_false_rungs))],
        Some(Jugs) => {
            let without = |left_out: &'static [usize]| {
                pouring(
                    |held| held.into(),
                    move |sizes, held| {
                        let moves = solutions::jug_moves(sizes, held).into_iter().enumerate();
                        moves.filter(|(at, _)| !left_out.contains(at)).map(|it| it.1).collect()
                    },
                )
            };
            let spilling = |sizes: Litres, held| {
                let mut moves = solutions::jug_moves(sizes, held);
                (moves[4][1], moves[5][0]) = (0, 0);
                moves
            };
            let mut ways = Vec::from(
                [
                    &[2, 3][..],
                    &[2],
                    &[3],
                    &[0],
                    &[1],
                    &[4],
                    &[5],
                    &[1, 2, 4],
                    &[0, 3, 5],
                    &[1, 3, 4],
                    &[0, 2, 5],
                ]
                .map(|left_out| ("sign.move-left-out", without(left_out))),
            );
            let seeing = |amounts| pouring(amounts, solutions::jug_moves);
            ways.push(("sign.one-jug", seeing(|[one, _]| vec![one])));
            ways.push(("sign.one-jug", seeing(|[_, other]| vec![other])));
            ways.push(("sign.jugs-together", seeing(|[one, other]| vec![one, other, one + other])));
            ways.push(("sign.spills", pouring(|held| held.into(), spilling)));
            ways
        }
        _ => vec![],
    }
}

/// Its answers are those of a search with these `moves`, which takes these `amounts` for what it has.
fn pouring(
    amounts: fn(Litres) -> Vec<usize>,
    moves: impl Fn(Litres, Litres) -> Vec<Litres> + 'static,
) -> Way {
    Way::answering(move |question| {
        let (sizes, wanted) = lines::with_jugs(&question.case, |sizes, wanted| (sizes, wanted));
        let is_goal = |held| amounts(held).contains(&wanted);
        let states = solutions::nearest([0, 0], is_goal, |held| moves(sizes, held));
        Some(states.map(|states| states.len() - 1).into())
    })
}

/// A ladder that is wrong has a rung that is none, and gains by it.
fn takes_false_rungs(trial: &Trial) -> Evidence {
    match (trial.kind(), trial.run.answer(), trial.question.expected.answer()) {
        (None | Some(FaultKind::Missed | FaultKind::Invented | FaultKind::Longer), ..) => {
            Evidence::Silent
        }
        (_, Some(Answer::Numbers(yours)), Some(Answer::Numbers(best))) => {
            if trial.breaks("rung") {
                Evidence::when(yours.len() <= best.len())
            } else {
                Evidence::Against
            }
        }
        _ => Evidence::Against,
    }
}
