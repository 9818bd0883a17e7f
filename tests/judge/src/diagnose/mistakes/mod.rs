//! The twenty common mistakes, and how each shows in behaviour.
//!
//! A mistake is named only if several runs speak for it and none speaks against it. A run speaks
//! for a mistake by matching a model of it or by showing its defining symptom.

pub mod grids;
pub mod heaps;
pub mod marks;
pub mod orders;
pub mod paths;

use crate::catalogue::checks::Kind;
use crate::diagnose::trial::Trial;

/// A mistake that the judge can recognise.
pub struct Mistake {
    /// The anchor of its section in `book/en/mistakes.md`.
    pub id: &'static str,
    /// In how many ways it can be made. All runs must fit the same one.
    variants: usize,
    evidence: fn(&Trial, usize) -> Evidence,
}

/// Every mistake, in the order of the appendix.
pub static MISTAKES: [&Mistake; 20] = [
    &marks::MARKED_LATE,
    &orders::MARKED_ON_PUSH,
    &marks::NOTHING_MARKED,
    &marks::START_UNMARKED,
    &orders::WRONG_END,
    &grids::ROW_FOR_COLUMN,
    &grids::HEIGHT_FOR_WIDTH,
    &grids::UNDERFLOW,
    &grids::WRAPS,
    &paths::PATH_ENDS,
    &paths::UNREACHABLE,
    &paths::ODD_ENDS,
    &orders::PROBE_ORDER,
    &paths::DEAD_END_KEPT,
    &marks::RECURSION,
    &heaps::MAX_HEAP,
    &heaps::GOAL_ON_PUSH,
    &heaps::NO_RELAXING,
    &heaps::STALE_ENTRIES,
    &heaps::OVERESTIMATE,
];

/// What one run says about one mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Evidence {
    /// Code with this mistake would not have done that.
    Against,
    Silent,
    /// It failed as this mistake would make it fail.
    For,
    /// The same, on one of the few cases that can show it, so that one run is enough.
    Telling,
}

impl Evidence {
    /// For a model that predicts the answer: whether it did. A right answer is no sign of it.
    fn of_answer(trial: &Trial, matches: bool) -> Self {
        if matches { Self::when(trial.kind() != Some(Kind::Steps)) } else { Self::Against }
    }

    /// For a model that predicts what the run does: whether it did.
    fn of_model(trial: &Trial, matches: bool) -> Self {
        if matches { Self::when(trial.failed()) } else { Self::Against }
    }

    fn when(shows: bool) -> Self {
        if shows { Self::For } else { Self::Silent }
    }

    fn weight(self) -> usize {
        match self {
            Self::Against | Self::Silent => 0,
            Self::For => 1,
            Self::Telling => ENOUGH,
        }
    }
}

/// How many runs must speak for a mistake.
const ENOUGH: usize = 2;

/// A mistake, made in one particular way.
#[derive(Clone, Copy)]
pub(crate) struct Diagnosis {
    pub mistake: &'static Mistake,
    variant: usize,
}

impl Diagnosis {
    /// The first of `suspects` that the trials bear out.
    pub fn of(suspects: &[&'static Mistake], trials: &[Trial]) -> Option<Self> {
        let ways = |&mistake: &&'static Mistake| {
            (0..mistake.variants).map(move |variant| Self { mistake, variant })
        };
        suspects.iter().flat_map(ways).find(|diagnosis| diagnosis.is_borne_out(trials))
    }

    /// Whether `trial` fails because of this mistake.
    pub fn explains(self, trial: &Trial) -> bool {
        trial.failed() && self.evidence(trial).weight() > 0
    }

    fn is_borne_out(self, trials: &[Trial]) -> bool {
        let weight = trials.iter().try_fold(0, |sum, trial| match self.evidence(trial) {
            Evidence::Against => None,
            evidence => Some(sum + if trial.failed() { evidence.weight() } else { 0 }),
        });
        weight.is_some_and(|weight| weight >= ENOUGH)
    }

    fn evidence(self, trial: &Trial) -> Evidence {
        // Odd ends go wrong for reasons of their own, which must not hide another mistake.
        if trial.question.has_odd_ends() && self.mistake.id != paths::ODD_ENDS.id {
            return Evidence::Silent;
        }
        (self.mistake.evidence)(trial, self.variant)
    }
}
