//! When a mistake is named: only if several runs speak for it and none speaks against it.
//!
//! A run speaks for a mistake by matching a model of it or by showing its defining symptom.

use super::trial::Trial;
use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::Rules;

/// A mistake that the judge can recognise.
pub struct Mistake {
    /// The anchor of its section in `mistakes.md`.
    pub id: &'static str,
    /// Whether it can be made in a task with these rules.
    pub(super) can_occur: fn(&Rules) -> bool,
    /// In how many ways it can be made. All runs must fit the same one.
    pub(super) variants: usize,
    pub(super) evidence: fn(&Trial, usize) -> Evidence,
}

/// What one run says about one mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// Code with this mistake would not have done that.
    Against,
    Silent,
    /// It failed as this mistake would make it fail.
    For,
    /// The same, on one of the few cases that can show it, so that one run is enough.
    Telling,
}

/// How many runs must speak for a mistake.
const ENOUGH: usize = 2;

impl Evidence {
    /// For a model that predicts the answer: whether it did. A right answer is no sign of it.
    pub fn of_answer(trial: &Trial, matches: bool) -> Self {
        if matches { Self::when(trial.kind() != Some(FaultKind::Steps)) } else { Self::Against }
    }

    /// For a model that predicts what the run does: whether it did.
    pub fn of_model(trial: &Trial, matches: bool) -> Self {
        if matches { Self::when(trial.failed()) } else { Self::Against }
    }

    pub fn when(shows: bool) -> Self {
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

/// A mistake, made in one particular way.
#[derive(Clone, Copy)]
pub struct Diagnosis {
    pub mistake: &'static Mistake,
    variant: usize,
}

impl Diagnosis {
    /// The first of `mistakes` that the trials bear out.
    pub(super) fn of(mistakes: &[&'static Mistake], trials: &[Trial]) -> Option<Self> {
        let rules = &trials.first()?.question.exercise.rules;
        let ways = |&mistake: &&'static Mistake| {
            (0..mistake.variants).map(move |variant| Self { mistake, variant })
        };
        let suspects = mistakes.iter().filter(|mistake| (mistake.can_occur)(rules));
        suspects.flat_map(ways).find(|diagnosis| diagnosis.is_borne_out(trials))
    }

    /// Whether `trial` fails because of this mistake.
    pub(super) fn explains(self, trial: &Trial) -> bool {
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
        if trial.question.has_odd_ends() && self.mistake.id != "odd-ends" {
            return Evidence::Silent;
        }
        (self.mistake.evidence)(trial, self.variant)
    }
}
