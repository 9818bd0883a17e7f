//! A verdict, told in about one screen. What matters most comes first, in case it is cut short.

use std::path::Path;

use anyhow::Result;
use harness::Record;
use mazebook::say;
use mazebook::words::{Language, Text, ToText};

use super::layout::{indented, wrapped};
use super::{answers, appendix, pictures, saved};
use crate::catalogue::checks::review::misread;
use crate::catalogue::checks::{FaultKind, steps::Misstep, testing};
use crate::catalogue::exercise::{Asks, Exercise};
use crate::catalogue::variants::review::told;
use crate::diagnose::{Failure, Trial};
use crate::score::{Moves, Score};

const MAX_PRINTED_LINES: usize = 10;

/// Who a report is for, and where the things that it speaks of are.
pub struct Setting<'a> {
    pub language: Language,
    /// The learner's code, and what to call its file.
    pub source: &'a str,
    pub file: &'a str,
    /// The text of `mistakes.md` in that language, and its page if the book has been built.
    pub appendix: &'a str,
    pub page: Option<&'a Path>,
    /// Where the [`case_file`](super::case_file) has been saved, if it has.
    pub saved: Option<&'a str>,
}

/// That all was well, with any `score`, and some of what the code `printed`.
/// The maze on which it scored worst may have been `saved`.
pub fn passed(
    exercise: &Exercise,
    cases: usize,
    score: Option<&Score>,
    saved: Option<&str>,
    printed: &str,
) -> Text {
    let praise = testing::passed(exercise).unwrap_or_else(|| say!("report.passed", cases));
    let rerun = saved.map(|file| say!("given.rerun", name = exercise.name, file, flags = ""));
    let score = score.map(|score| lines([Some(score.report()), rerun]) + "\n");
    lines([Some(praise + "\n"), score, output(printed)])
}

/// What one run returned, and whether that is right. One run is too few to name a mistake by.
pub fn one_run(trial: &Trial, source: &str, language: Language) -> String {
    let is_scored = trial.question.exercise.is_scored();
    if is_scored && !trial.failed() {
        let moves = Moves::of(&trial.question, &trial.run).told();
        return (moves + "\n" + say!("run.right") + "\n").in_language(language);
    }
    let is_test = trial.question.exercise.rules.asks == Asks::Test;
    let answer = trial.run.answer().filter(|_| !is_test && !is_scored).map(answers::in_full);
    // The report on a wrong answer has it already, if it is short.
    let answer = answer.filter(|it| answers::compared(trial).is_none() || it.len() > answers::ROOM);
    let returned = answer.map(|answer| say!("run.returned", answer) + "\n").unwrap_or_default();
    if !trial.failed() {
        return (returned + say!("run.right") + "\n").in_language(language);
    }
    let file = &trial.question.exercise.file();
    let setting = Setting { language, source, file, appendix: "", page: None, saved: None };
    let why = failure(&Failure::unexplained(trial.clone()), &setting);
    let why = why.expect("only a mistake's section can be missing");
    (returned + say!("run.wrong") + "\n\n" + why).in_language(language)
}

/// What went wrong, and why.
pub fn failure(failure: &Failure, setting: &Setting) -> Result<String> {
    let (trial, language) = (&failure.trial, setting.language);
    let fault = trial.fault.as_ref().expect("the trial failed");
    let mut parts = vec![fault.text.clone()];
    if fault.kind != FaultKind::Unfinished {
        let step = trial
            .misstep
            .as_ref()
            .filter(|_| fault.kind == FaultKind::Steps)
            .map(|it| it.text.clone());
        let rule = say!("report.rule", rule = trial.question.exercise.rule(&fault.clauses));
        let tally = failure.tally.clone();
        parts = vec![lines([
            tally,
            Some(fault.text.clone()),
            answers::compared(trial),
            step,
            Some(rule),
        ])];
        if let Some(id) = failure.mistake {
            parts.push(mistake(id, failure.sign.clone(), setting)?);
        }
        if trial.question.exercise.has_one_case() {
            parts.extend(blamed_step(trial, language));
        } else {
            parts.push(case(failure, setting));
        }
        parts.extend(answers::drawn(trial, language));
        if trial.question.exercise.has_robot() && trial.misstep.is_none() {
            parts.extend(pictures::robot_at_the_end(&trial.question, &trial.run.steps, language));
        }
    }
    if let Some(misstep) = &trial.misstep {
        let until = |run: &Record, index| run.steps.iter().copied().take(index + 1).collect();
        let steps = [
            until(&trial.run, misstep.index),
            until(&trial.question.expected, misstep.expected_index),
        ];
        parts.push(wrong_step(trial, misstep, setting));
        parts.extend(pictures::searches(&trial.question, steps, true, language));
    }
    parts.extend(output(&trial.printed));
    Ok(Vec::from_iter(parts.iter().map(|part| wrapped(&part.in_language(language)))).join("\n"))
}

fn lines(lines: impl IntoIterator<Item = Option<Text>>) -> Text {
    Text::join(lines.into_iter().flatten(), "\n")
}

fn mistake(id: &str, sign: Option<Text>, setting: &Setting) -> Result<Text> {
    let (title, summary) = appendix::section(setting.appendix, id)?;
    let link = match setting.page {
        Some(page) => format!("    {}#{id}", appendix::address(page)).to_text(),
        None => say!("report.unbuilt", edition = setting.language.code(), id),
    };
    Ok(lines([Some(say!("report.mistake", title)), sign, Some(summary.to_text()), Some(link)]))
}

fn case(failure: &Failure, setting: &Setting) -> Text {
    let question = &failure.trial.question;
    if question.exercise.format().is_some() {
        let saved = setting
            .saved
            .map(|file| say!("given.lines-saved", name = question.exercise.name, file));
        return pictures::given(question, setting.language) + lines([saved]);
    }
    let right_on = failure.right_on.as_ref().map(|right| {
        say!("given.right-on", height = right.case.height(), width = right.case.width())
    });
    let saved = setting.saved.map(|file| saved::told(&failure.trial.question, file));
    pictures::given(&failure.trial.question, setting.language) + lines([right_on, saved])
}

/// The step that a snapshot review has wrongly blamed, among its neighbours.
fn blamed_step(trial: &Trial, language: Language) -> Option<Text> {
    let misread = misread(&trial.question, &trial.run).into_iter().next()?;
    let blamed = misread.blamed.filter(|step| (1..=misread.steps.len()).contains(step))?;
    let steps = (1_usize..).zip(told(&trial.question.maze, &misread.steps, language));
    let lines = steps.filter(|(step, _)| step.abs_diff(blamed) <= 2).map(|(step, sentence)| {
        format!("  {} {step:>2}  {sentence}\n", if step == blamed { '>' } else { ' ' })
    });
    Some(say!("review.new-run", diff = misread.diff) + "\n\n" + String::from_iter(lines))
}

fn wrong_step(trial: &Trial, misstep: &Misstep, Setting { source, file, .. }: &Setting) -> Text {
    let (lines, step) = (&trial.run.lines, misstep.index + 1);
    let key = if step <= lines.len() { "report.step-at" } else { "report.step-after" };
    let place = match lines.get(misstep.index).or(lines.last()) {
        Some(&line @ 1..) => {
            let code = source.lines().nth(line - 1).unwrap_or_default().trim();
            say!(key, step, file, line) + "\n" + indented(code)
        }
        _ => say!("report.step", step) + "\n",
    };
    // If only the step is wrong, that has been told at the top.
    if trial.kind() == Some(FaultKind::Steps) { place } else { place + misstep.text.clone() }
}

/// The first few lines of what a program printed, if it printed anything.
fn output(printed: &str) -> Option<Text> {
    let tamed = |line: &str| format!("{:.120}\n", line.replace(char::is_control, " "));
    let mut lines = String::from_iter(printed.lines().take(MAX_PRINTED_LINES).map(tamed));
    lines.extend(printed.lines().nth(MAX_PRINTED_LINES).map(|_| '…'));
    (!printed.trim().is_empty()).then(|| say!("report.printed") + "\n" + indented(&lines))
}
