//! When a mistake is named: only if several runs speak for it and none speaks against it.
//!
//! A run speaks for a mistake by matching a model of it or by showing its defining symptom.

use harness::{Answer, Case};
use mazebook::words::Text;

use super::sizes::Sizes;
use super::trial::Trial;
use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::{Asks, Frontier};
use crate::catalogue::lines::Format;
use crate::catalogue::question::Question;

/// A mistake that the judge can recognise.
pub struct Mistake {
    /// The anchor of its section in `mistakes.md`.
    pub id: &'static str,
    /// The ways in which it could have been made here, if any. All runs must fit the same one.
    pub(super) ways: fn(&Clues) -> Vec<Way>,
}

/// What is known before the runs are weighed.
pub struct Clues<'a> {
    /// What the task asks for, and with which kind of search.
    pub asks: Asks,
    pub frontier: Option<Frontier>,
    /// The first run that failed.
    pub first: &'a Trial,
    /// All the runs so far, and whether one of them is that failure at its smallest.
    pub trials: &'a [Trial],
    pub is_shrunk: bool,
    /// The tokens of the learner's code. They never name a mistake unless the runs bear it out.
    pub code: &'a [String],
    /// What came of trying the failing case at other sizes.
    pub sizes: Option<&'a Sizes>,
}

impl Clues<'_> {
    /// What the lines of the task's cases hold, if they are no mazes.
    pub fn format(&self) -> Option<Format> {
        self.first.question.exercise.format()
    }

    /// Whether `word` is among the tokens.
    pub fn has(&self, word: &str) -> bool {
        self.code.iter().any(|token| token == word)
    }

    /// Whether the task is to go from cell to cell, keeping out of the walls.
    pub fn is_a_search(&self) -> bool {
        self.frontier.is_some() || matches!(self.asks, Asks::Region | Asks::Reachable)
    }
}

/// One way to make a mistake.
pub struct Way {
    /// What gave it away, where the mistake's name does not say.
    pub sign: Option<Text>,
    evidence: Box<dyn Fn(&Trial) -> Evidence>,
}

impl Way {
    /// A way that is judged on small, ordinary cases. Odd ends and large sizes go wrong for reasons
    /// of their own, which must neither hide another mistake nor pass for one.
    pub fn new(evidence: impl Fn(&Trial) -> Evidence + 'static) -> Self {
        Self::on_any_case(move |trial| {
            let question = &trial.question;
            let is_ordinary =
                question.is_small() && !question.has_odd_ends() && question.case.replays == 0;
            if is_ordinary { evidence(trial) } else { Evidence::Silent }
        })
    }

    pub fn on_any_case(evidence: impl Fn(&Trial) -> Evidence + 'static) -> Self {
        Self { sign: None, evidence: Box::new(evidence) }
    }

    /// The way of a model that always comes to an answer. `evidence` is given the run's.
    pub fn modelled(evidence: impl Fn(&Trial, &Answer) -> Evidence + 'static) -> Self {
        Self::new(move |trial| {
            trial.run.answer().map_or(Evidence::Against, |it| evidence(trial, it))
        })
    }

    /// It gives the answers that `model` gives, wherever that gives one.
    pub fn answering(model: impl Fn(&Question) -> Option<Answer> + 'static) -> Self {
        Self::modelled(move |trial, answer| match model(&trial.question) {
            Some(modelled) => Evidence::of_answer(trial, *answer == modelled),
            None => Evidence::Silent,
        })
    }

    /// Its answers are right for the case as `misread` changes it.
    pub fn misreading(misread: impl Fn(&mut Case) + 'static) -> Self {
        Self::modelled(move |trial, answer| {
            Evidence::of_answer(trial, trial.would_be_right(answer, &misread))
        })
    }

    /// Every failure has this `symptom`.
    pub fn failing(symptom: impl Fn(&Trial) -> bool + 'static) -> Self {
        Self::new(move |trial| {
            if trial.failed() { Evidence::of_model(symptom(trial)) } else { Evidence::Silent }
        })
    }

    /// The same on any case, where one failure is enough to show it.
    pub fn telling(symptom: impl Fn(&Trial) -> bool + 'static) -> Self {
        Self::on_any_case(move |trial| Evidence::of_rare(trial, trial.failed() && symptom(trial)))
    }

    pub fn shown_by(self, sign: Text) -> Self {
        Self { sign: Some(sign), ..self }
    }

    /// This way alone, if it `can_occur`.
    pub fn only_if(self, can_occur: bool) -> Vec<Self> {
        Vec::from_iter(can_occur.then_some(self))
    }

    /// Whether `trial` fails because of it.
    pub fn explains(&self, trial: &Trial) -> bool {
        trial.failed() && (self.evidence)(trial).weight() > 0
    }

    fn is_borne_out(&self, trials: &[Trial]) -> bool {
        let weigh = |sum, trial| match (self.evidence)(trial) {
            Evidence::Against => None,
            evidence => Some(sum + evidence.weight()),
        };
        // The failures rule out most ways at once, so they go first.
        let with = |failed| trials.iter().filter(move |trial| trial.failed() == failed);
        with(true).try_fold(0, weigh).is_some_and(|weight| weight >= ENOUGH)
            && with(false).try_fold(0, weigh).is_some()
    }
}

/// The first of `mistakes` that the trials bear out, and the way in which it was made.
pub fn diagnose(
    mistakes: &[&Mistake],
    clues: &Clues,
    trials: &[Trial],
) -> Option<(&'static str, Way)> {
    let ways = |mistake: &&Mistake| std::iter::repeat(mistake.id).zip((mistake.ways)(clues));
    mistakes.iter().flat_map(ways).find(|(_, way)| way.is_borne_out(trials))
}

/// What one run says about one way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// Code with this mistake would not have done that.
    Against,
    Silent,
    /// It failed where this mistake would make it fail, as might many another.
    Hint,
    /// It failed as this mistake would make it fail.
    For,
    /// The same, on one of the few cases that can show it, so that one run is enough.
    Telling,
}

/// The weight that the failed runs must reach.
const ENOUGH: usize = 30;

impl Evidence {
    /// For a model that predicts the answer: whether it did. A right answer is no sign of it.
    pub fn of_answer(trial: &Trial, matches: bool) -> Self {
        if matches { Self::when(trial.kind() != Some(FaultKind::Steps)) } else { Self::Against }
    }

    /// For a model that predicts what the run does: whether it did.
    pub fn of_model(matches: bool) -> Self {
        if matches { Self::For } else { Self::Against }
    }

    /// For a `symptom` that one failure is enough to show.
    pub fn of_rare(trial: &Trial, symptom: bool) -> Self {
        match (trial.failed(), symptom) {
            (false, _) => Self::Silent,
            (true, false) => Self::Against,
            (true, true) => Self::Telling,
        }
    }

    pub fn when(shows: bool) -> Self {
        if shows { Self::For } else { Self::Silent }
    }

    fn weight(self) -> usize {
        match self {
            Self::Against | Self::Silent => 0,
            Self::Hint => 1,
            Self::For => ENOUGH / 2,
            Self::Telling => ENOUGH,
        }
    }
}
