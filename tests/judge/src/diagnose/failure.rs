//! From the trials of a program that has failed to the one failure that is reported.

use std::sync::Arc;

use anyhow::Result;
use mazebook::words::Text;

use super::evidence::{Clues, Way, diagnose};
use super::mistakes::{IN_TESTS, IN_THE_DARK, MISTAKES, OFF_THE_GRID};
use super::shrink::shrink;
use super::sizes::{self, Sizes};
use super::trial::Trial;
use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::Asks;
use crate::catalogue::question::Question;
use crate::run::program::Program;

/// The smallest run found that shows a fault, and the mistake behind it if that is certain.
pub struct Failure {
    pub trial: Trial,
    /// The anchor of the mistake, and what gave it away where its name does not say.
    pub mistake: Option<&'static str>,
    pub sign: Option<Text>,
    /// If it takes a large case to show the fault: a slightly smaller one that went well.
    pub right_on: Option<Arc<Question>>,
    /// If the code is a test: how many wrong searches it has caught.
    pub tally: Option<Text>,
}

impl Failure {
    /// The failure of one `trial`, with no mistake named.
    pub fn unexplained(trial: Trial) -> Self {
        Self { trial, mistake: None, sign: None, right_on: None, tally: None }
    }

    /// Explains the `trials` of a program made from `code`, of which some have failed.
    pub(super) fn explain(
        program: &mut Program,
        mut trials: Vec<Trial>,
        code: &[String],
    ) -> Result<Self> {
        let first = trials.iter().position(Trial::failed).expect("a trial has failed");
        let name = |trials: &[Trial], sizes: Option<&Sizes>, is_shrunk| {
            let (first, rules) = (&trials[first], &trials[first].question.exercise.rules);
            let clues = Clues {
                asks: rules.asks,
                frontier: rules.frontier,
                first,
                trials,
                is_shrunk,
                code,
                sizes,
            };
            let mistakes = match rules.asks {
                _ if first.question.exercise.has_robot() => IN_THE_DARK,
                Asks::OfGraph => OFF_THE_GRID,
                Asks::Test => IN_TESTS,
                _ => MISTAKES,
            };
            diagnose(mistakes, &clues, trials)
        };
        if let Some((id, way)) = name(&trials, None, false) {
            let trial = shrink(program, clearest(&trials, &way), |trial| way.explains(trial))?;
            let trial = given_its_time(program, trial, &trials[first])?;
            if way.explains(&trial) {
                return Ok(Self { mistake: Some(id), sign: way.sign, ..Self::unexplained(trial) });
            }
        }
        // A fault that few cases show gets a second hearing, with the case at its smallest.
        let (sizes, smaller) = sizes::vary(program, &trials[first])?;
        let mut trial = smaller.unwrap_or_else(|| trials[first].clone());
        // Shrinking allows less time, so it would blame slow code for a maze on which it passes.
        if !matches!(sizes, Some(Sizes::Slow { .. })) {
            trial = shrink(program, trial, |_| true)?;
        }
        let sizes = sizes.map(|sizes| match sizes {
            Sizes::Limit { right, .. } => Sizes::Limit { right, wrong: trial.question.clone() },
            slow => slow,
        });
        if trial.case() != trials[first].case() {
            trials.push(trial.clone());
        }
        let trial = given_its_time(program, trial, &trials[first])?;
        let named = name(&trials, sizes.as_ref(), true).filter(|(_, way)| way.explains(&trial));
        let (mistake, sign) = named.map(|(id, way)| (id, way.sign)).unzip();
        let right_on = match sizes {
            Some(Sizes::Limit { right, wrong })
                if !wrong.is_small() && right.case.area() < wrong.case.area() =>
            {
                Some(right)
            }
            _ => None,
        };
        Ok(Self { trial, mistake, sign: sign.flatten(), right_on, tally: None })
    }
}

/// `trial`, unless it only ran out of the shorter time that explaining allows. Then the `first`
/// failure is shown, as it is if finding out would take long.
fn given_its_time(program: &mut Program, trial: Trial, first: &Trial) -> Result<Trial> {
    let question = &trial.question;
    let holds = trial.kind() != Some(FaultKind::OutOfTime)
        || (trial.case() != first.case()
            && !question.is_large()
            && Trial::within(program, question.clone(), question.millis())?.ran_out());
    Ok(if holds { trial } else { first.clone() })
}

/// The smallest trial that `way` explains. A wrong answer persuades more than a wrong step.
fn clearest(trials: &[Trial], way: &Way) -> Trial {
    let is_by_steps =
        |trial: &Trial| matches!(trial.kind(), Some(FaultKind::Steps | FaultKind::OutOfSteps));
    let mut trials = Vec::from_iter(trials);
    trials.sort_by_key(|trial| (is_by_steps(trial), trial.case().area()));
    trials.into_iter().find(|trial| way.explains(trial)).expect("some trial spoke for it").clone()
}
