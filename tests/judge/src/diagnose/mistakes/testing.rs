//! Mistakes in writing tests, and in reading what they have found.

use std::iter;

use harness::{Answer, Case};
use mazebook::say;

use crate::catalogue::cases::flat;
use crate::catalogue::checks::FaultKind::{self, Ends, Illegal, Invented, Longer, Missed};
use crate::catalogue::checks::review::{Misread, misread};
use crate::catalogue::checks::testing::tested;
use crate::catalogue::exercise::{Accepts, Asks};
use crate::catalogue::variants::review::runs;
use crate::catalogue::variants::suspects::shortest;
use crate::diagnose::evidence::{Clues, Evidence, Mistake, Way};
use crate::diagnose::trial::Trial;

/// Every failure of this `kind` has the `symptom`. A long path goes wrong for reasons of its own.
fn each(kind: FaultKind, symptom: impl Fn(&Trial) -> bool + 'static) -> Way {
    Way::on_any_case(move |trial| match trial.kind() == Some(kind) && trial.case().area() < 128 {
        true => Evidence::of_rare(trial, symptom(trial)),
        false => Evidence::Silent,
    })
}

/// The review is wrong about some diffs, and about each in this way.
fn misreading(way: impl Fn(&Trial, &Misread) -> bool + 'static) -> Way {
    Way::telling(move |trial| {
        let misread = misread(&trial.question, &trial.run);
        !misread.is_empty() && misread.iter().all(|diff| way(trial, diff))
    })
}

fn task(clues: &Clues) -> Option<Accepts> {
    (clues.asks == Asks::Test).then_some(clues.first.question.exercise.rules.accepts)
}

/// A wrong search gets through.
pub static WEAK_TEST: Mistake = Mistake {
    id: "weak-test",
    ways: |clues| match task(clues) {
        Some(Accepts::Checks) => {
            let blind_to = |(flaws, sign): (&'static [FaultKind], &str)| {
                let way = each(FaultKind::Lenient, move |trial| {
                    let tested = tested(&trial.question, &trial.run).into_iter();
                    let mut escaped = tested.filter(|it| it.panic.is_none()).flat_map(|it| it.flaw);
                    escaped.all(|flaw| flaws.contains(&flaw.kind))
                });
                way.shown_by(say!(sign))
            };
            let blind_spots: [(&[_], _); 5] = [
                (&[Missed], "sign.trusts-none"),
                (&[Missed, Longer], "sign.no-oracle"),
                (&[Ends], "sign.ends-unchecked"),
                (&[Illegal], "sign.moves-unchecked"),
                (&[Ends, Illegal, Invented], "sign.cells-unchecked"),
            ];
            let any = each(FaultKind::Lenient, |_| true);
            blind_spots.into_iter().map(blind_to).chain([any]).collect()
        }
        Some(Accepts::Review) => vec![misreading(|_, diff| diff.blamed.is_none())],
        Some(_) => vec![each(FaultKind::Lenient, |_| true)],
        None => vec![],
    },
};

/// A right search does not.
pub static STRICT_TEST: Mistake = Mistake {
    id: "strict-test",
    ways: |clues| {
        let strict = |symptom: fn(&Trial) -> bool| each(FaultKind::Strict, symptom);
        let signs = match task(clues) {
            Some(Accepts::Checks) => vec![
                ("sign.test-odd-ends", strict(|trial| trial.question.has_odd_ends())),
                ("sign.test-no-path", strict(|trial| trial.question.distance().is_none())),
                ("sign.one-path", strict(passes_another_path)),
            ],
            Some(Accepts::Examples) => vec![
                ("sign.test-odd-ends", strict(|it| errs(it, |case, _, _| case.has_odd_ends()))),
                (
                    "sign.cells-for-moves",
                    strict(|it| {
                        errs(it, |_, wanted, moves| {
                            moves.is_some_and(|moves| wanted == Some(moves + 1))
                        })
                    }),
                ),
            ],
            Some(_) => return vec![misreading(|_, diff| diff.first_wrong.is_none())],
            None => return vec![],
        };
        let signed = signs.into_iter().map(|(sign, way)| way.shown_by(say!(sign)));
        signed.chain([strict(|_| true)]).collect()
    },
};

fn passes_another_path(trial: &Trial) -> bool {
    tested(&trial.question, &trial.run).iter().any(|it| it.flaw.is_none() && it.panic.is_none())
}

/// Whether each wrong example is wrong in this `way`, given what it expects and the true moves.
fn errs(trial: &Trial, way: fn(&Case, Option<usize>, Option<usize>) -> bool) -> bool {
    let Some(Answer::Examples(examples)) = trial.run.answer() else { return false };
    examples.iter().all(|(maze, expected)| {
        let moves = shortest(&flat(maze)).map(|path| path.len() - 1);
        *expected == moves || way(&flat(maze), *expected, moves)
    })
}

/// It blames the first step that has changed, in a run in which that step is right.
pub static FIRST_DIFFERENCE: Mistake = Mistake {
    id: "first-difference",
    ways: |clues| {
        let way = misreading(|trial, diff| {
            let old = runs(trial.question.exercise).0;
            let agreed = iter::zip(&old, &diff.steps).take_while(|(old, new)| old == new).count();
            diff.blamed == Some(agreed + 1)
        });
        way.only_if(task(clues) == Some(Accepts::Review))
    },
};

/// It has more examples than the task allows, or larger ones.
pub static RULE_LEFT_OUT: Mistake = Mistake {
    id: "rule-left-out",
    ways: |clues| {
        Way::telling(|trial| trial.breaks("size")).only_if(task(clues) == Some(Accepts::Examples))
    },
};

/// Every step that it blames is one too late, or every one is one too soon.
pub static OFF_BY_ONE: Mistake = Mistake {
    id: "off-by-one",
    ways: |clues| {
        let is_always = task(clues) == Some(Accepts::Review)
            && misread(&clues.first.question, &clues.first.run).len() > 3;
        let way = |(by, sign): (isize, &str)| {
            let shifted = move |step: usize| step.wrapping_add_signed(by);
            misreading(move |_, it| it.blamed == it.first_wrong.map(shifted)).shown_by(say!(sign))
        };
        let ways = [(1, "sign.one-more"), (-1, "sign.one-fewer")].map(way);
        ways.into_iter().filter(|_| is_always).collect()
    },
};
