//! A failure as a web page: the learner's run beside a right one, in the book's stepper.

use std::iter;
use std::mem::discriminant;

use anyhow::{Context, Result, ensure};
use harness::Record;
use mazebook::Step;
use mazebook::course::Chapter;
use mazebook::render::html::{self, Lane};
use mazebook::replay::{self, Logged};

use crate::catalogue::checks::FaultKind;
use crate::catalogue::exercise::Given;
use crate::catalogue::question::Question;
use crate::diagnose::Trial;

/// The page for `trial`, opened at the first wrong step. `source` is the learner's code.
pub fn page(trial: &Trial, source: &str) -> Result<String> {
    ensure!(trial.kind() != Some(FaultKind::Unfinished), "it is not finished");
    let question = &trial.question;
    let is_traced = !question.expected.steps.is_empty();
    let [yours, mut right] = [&trial.run, &question.expected]
        .map(|run| if is_traced { logged(run) } else { walked(run) });
    let has_paths = matches!(question.exercise.rules.given, Given::Ends | Given::Exits)
        && yours.len() + right.len() > 0;
    ensure!(is_traced || has_paths, "this failure has neither steps nor a path to show");
    // Both lanes move together, so a verb that the learner never uses would put them out of step.
    let verbs = Vec::from_iter(yours.iter().map(|logged| discriminant(&logged.step)));
    let is_look = |step: &Step| matches!(step, Step::Examine { .. } | Step::Start { .. });
    right.retain(|Logged { step, .. }| !is_look(step) || verbs.contains(&discriminant(step)));
    let agreed =
        iter::zip(&yours, &right).take_while(|(one, other)| one.step == other.step).count();
    let wrong = trial.misstep.as_ref().map_or(agreed, |misstep| misstep.index);

    let chapter = if is_traced { question.exercise.chapter } else { "labyrinth" };
    let (yours, right) = (kept(question, chapter, yours)?, kept(question, chapter, right)?);
    let lanes = [
        Lane::of_source("Yours", &yours, source),
        // Its code would give the answer away.
        Lane { run: &right, title: Some("Expected"), pseudocode: None, code: None },
    ];
    Ok(html::page(question.exercise.name, &lanes, wrong + 1, mazebook::words::Language::English))
}

/// The `steps` as a run that the library can draw in the manner of `chapter`.
pub fn kept(question: &Question, chapter: &str, steps: Vec<Logged>) -> Result<replay::Run> {
    let chapter = Chapter::named(chapter).context("the exercise is in no chapter")?;
    // Of several exits, the one to show as the goal is the one that a right path ends at.
    let mut maze = question.maze.clone();
    let mut ends =
        question.expected.points().unwrap_or_default().iter().copied().chain(maze.open().points());
    maze.set_ends(maze.start(), ends.find(|&cell| question.is_goal(cell)).unwrap_or(maze.start()))?;
    Ok(replay::Run::new(chapter, maze, steps)?)
}

/// The steps of `run`, each with its line.
pub fn logged(run: &Record) -> Vec<Logged> {
    iter::zip(&run.steps, &run.lines)
        .map(|(&step, &line)| Logged { step, line: line as u32 })
        .collect()
}

/// For code that reports no steps: a walk along the path that it returned.
fn walked(run: &Record) -> Vec<Logged> {
    let path = run.points().unwrap_or_default();
    let before = iter::once(None).chain(path.iter().copied().map(Some));
    let advances = iter::zip(path, before).map(|(&cell, from)| Step::Advance { cell, from });
    let found = path.last().map(|&cell| Step::Found { cell });
    advances.chain(found).map(|step| Logged { step, line: 0 }).collect()
}
