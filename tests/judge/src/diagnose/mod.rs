//! Puts every question to a program, and after a failure finds the clearest example of it.

pub mod mistakes;
pub mod shrink;
pub mod trial;

use anyhow::Result;

use crate::catalogue::checks::Kind;
use crate::catalogue::question::Question;
use crate::diagnose::mistakes::{Diagnosis, Mistake};
use crate::diagnose::shrink::shrink;
use crate::diagnose::trial::Trial;
use crate::run::program::Program;

/// Processor time for one case, in milliseconds: hundreds of times what a small one needs, and
/// tens of times what a large one does.
const SMALL_MILLIS: usize = 500;
const LARGE_MILLIS: usize = 1500;
/// Once a program has failed, its verdict is settled, and further runs only explain it.
const HASTY_MILLIS: usize = 20;
/// How much work is spent on gathering evidence, and again on shrinking. See `Trial::work`.
pub const MAX_WORK: usize = 100_000;

/// What came of examining a program.
pub enum Outcome {
    /// The compiler's errors.
    Rejected(String),
    /// With what it printed on the first case on which it printed anything.
    Passed { cases: usize, printed: String },
    /// With the smallest run found that shows the fault.
    Failed { trial: Box<Trial>, mistake: Option<&'static Mistake> },
}

/// Puts all the `questions` to `program`.
pub fn examine(program: &mut Program, questions: Vec<Question>) -> Result<Outcome> {
    // Sent all at once, they are run while the earlier answers are being checked.
    for question in &questions {
        program
            .send(&question.case, if question.is_large() { LARGE_MILLIS } else { SMALL_MILLIS })?;
    }
    let mut questions = questions.into_iter();
    let mut trials: Vec<Trial> = Vec::new();
    while !trials.last().is_some_and(Trial::failed) {
        let Some(question) = questions.next() else {
            let printed = trials.iter().map(|trial| &trial.printed).find(|text| !text.is_empty());
            return Ok(Outcome::Passed {
                cases: trials.len(),
                printed: printed.cloned().unwrap_or_default(),
            });
        };
        trials.push(marked(program, question));
    }
    program.stop();
    let first = trials.len() - 1;
    if trials[first].kind() == Some(Kind::Unfinished) {
        return Ok(Outcome::Failed { trial: Box::new(trials.remove(first)), mistake: None });
    }
    survey(program, questions, &mut trials)?;

    let diagnosis = Diagnosis::of(trials[first].question.exercise.rules.suspects, &trials);
    let shows_it = |trial: &Trial| diagnosis.is_none_or(|diagnosis| diagnosis.explains(trial));
    // A wrong answer persuades more than a wrong step. With no diagnosis, the first failure stands.
    let examples = (first..trials.len()).filter(|&at| diagnosis.is_some() && shows_it(&trials[at]));
    let best = examples.min_by_key(|&at| {
        (matches!(trials[at].kind(), Some(Kind::Steps | Kind::Endless)), trials[at].case().area())
    });
    let trial = shrink(program, trials.swap_remove(best.unwrap_or(first)), shows_it)?;
    Ok(Outcome::Failed {
        trial: Box::new(trial),
        mistake: diagnosis.map(|diagnosis| diagnosis.mistake),
    })
}

/// Adds a trial for each small question that is left.
fn survey(
    program: &mut Program,
    questions: impl Iterator<Item = Question>,
    trials: &mut Vec<Trial>,
) -> Result<()> {
    let mut work = 0;
    for question in questions.filter(Question::is_small) {
        let trial = ask_hastily(program, question)?;
        work += trial.work();
        trials.push(trial);
        if work > MAX_WORK {
            break;
        }
    }
    Ok(())
}

/// A trial with little time, for explaining a failure.
pub fn ask_hastily(program: &mut Program, question: Question) -> Result<Trial> {
    program.send(&question.case, HASTY_MILLIS + question.case.area() / 10)?;
    Ok(marked(program, question))
}

fn marked(program: &mut Program, question: Question) -> Trial {
    let (run, printed) = program.receive(&question.case);
    Trial::new(question, run, printed)
}
