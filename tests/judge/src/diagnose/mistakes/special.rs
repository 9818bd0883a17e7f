//! Code that is right but for one kind of case.

use std::collections::BTreeSet;

use harness::Case;
use harness::lines::{self, Call};
use mazebook::say;

use crate::catalogue::exercise::{Accepts, Asks, Frontier, Given};
use crate::catalogue::lines::Format;
use crate::diagnose::evidence::{Clues, Mistake, Way};
use crate::diagnose::trial::Trial;

/// The key of a sign, and whether a case is of the kind that it speaks of.
type Kind = (&'static str, fn(&Case) -> bool);

const OF_EDGES: [Kind; 3] = [
    ("sign.only-no-edges", |case| edges(case).is_empty()),
    ("sign.only-loops", |case| edges(case).iter().any(|[one, other]| one == other)),
    ("sign.only-twins", |case| BTreeSet::from_iter(edges(case)).len() < edges(case).len()),
];

/// The most that the chance may be of so many failures all falling on one kind of case.
const COINCIDENCE: f64 = 0.005;

/// Every failure is on a case of one kind, which is still of that kind when it has been shrunk.
pub static SPECIAL_CASE: Mistake = Mistake {
    id: "special-case",
    ways: |clues| {
        let trials = Vec::from_iter(clues.trials.iter().filter(|it| it.question.is_small()));
        // The last may be the first again, made smaller.
        let failures = trials.iter().filter(|trial| trial.failed()).count().saturating_sub(1);
        let is_telling = |(_, is_of_kind): &Kind| {
            let count = trials.iter().filter(|trial| is_of_kind(trial.case())).count();
            (count as f64 / trials.len() as f64).powi(failures as i32) < COINCIDENCE
        };
        let way = |(sign, is_of_kind): Kind| {
            Way::telling(move |trial| is_of_kind(trial.case())).shown_by(say!(sign))
        };
        let mut ways = Vec::from_iter(kinds(clues).into_iter().filter(is_telling).map(way));
        let accepts = clues.first.question.exercise.rules.accepts;
        if matches!(accepts, Accepts::WorstRoom | Accepts::Trap) && failures + 1 < trials.len() {
            ways.push(Way::telling(Trial::failed).shown_by(say!("sign.only-some-sizes")));
        }
        ways.into_iter().filter(|_| clues.is_shrunk).collect()
    },
};

/// The kinds that the task has, the rarest first.
fn kinds(clues: &Clues) -> Vec<Kind> {
    let corridor: Kind = ("sign.only-corridors", |case| case.height().min(case.width()) == 1);
    match (clues.first.question.exercise.rules.given, clues.asks) {
        (Given::Lines(Format::Needs), _) => {
            [&OF_EDGES[..], &[("sign.only-many-needs", has_many_needs)]].concat()
        }
        (Given::Lines(Format::Friends | Format::Doors), _) => OF_EDGES.into(),
        (Given::Lines(Format::Tiles), _) => {
            vec![("sign.only-oblongs", |case| lines::tiles(case).1 != case.height())]
        }
        (Given::Lines(Format::Jugs), _) => vec![
            ("sign.only-equal-jugs", |case| lines::with_jugs(case, |[a, b], _| a == b)),
            ("sign.only-too-much", |case| lines::with_jugs(case, |[a, b], it| it > a.max(b))),
            ("sign.only-full-jug", |case| lines::with_jugs(case, |sizes, it| sizes.contains(&it))),
        ],
        (Given::Lines(Format::Calls), _) => vec![
            ("sign.only-last-item", |case| removes(case, |index, length| index + 1 == length)),
            ("sign.only-past-the-end", |case| removes(case, |index, length| index >= length)),
        ],
        (Given::Lines(_) | Given::Size | Given::Nothing, _) => vec![],
        (Given::Exits, _) => vec![
            corridor,
            ("sign.only-twin-keys", |case| b"abc".iter().any(|&key| count(case, key) > 1)),
            ("sign.only-many-exits", |case| count(case, b'E') > 1),
        ],
        (_, Asks::Queens) => vec![corridor, ("sign.only-holes", |case| count(case, b'#') > 0)],
        (_, Asks::Predecessors) => {
            vec![corridor, ("sign.only-odd-widths", |case| case.width() % 4 != 0)]
        }
        _ if clues.frontier == Some(Frontier::GuidedHeap) => {
            vec![("sign.only-diagonals", |case| case.diagonal)]
        }
        _ => vec![corridor],
    }
}

fn count(case: &Case, letter: u8) -> usize {
    case.cells.cells().iter().filter(|&&byte| byte == letter).count()
}

/// The ends of each edge, the lower first.
fn edges(case: &Case) -> Vec<[usize; 2]> {
    let rows = lines::numbers(case).unwrap_or_default().into_iter().filter(|row| row.len() > 1);
    rows.map(|row| [row[0].min(row[1]), row[0].max(row[1])]).collect()
}

fn has_many_needs(case: &Case) -> bool {
    lines::with_edges(case, |_, needs| {
        BTreeSet::from_iter(needs.iter().map(|it| it.0)).len() < needs.len()
    })
}

/// Whether the `test` holds of some index that is removed, and of the heap's length at the time.
fn removes(case: &Case, test: fn(usize, usize) -> bool) -> bool {
    let mut length = 0;
    lines::calls(case).unwrap_or_default().into_iter().any(|call| {
        let before = length;
        match call {
            Call::Push(_) => length += 1,
            Call::Remove(index) => length -= usize::from(index < length),
        }
        matches!(call, Call::Remove(index) if test(index, before))
    })
}
