//! A verdict, told in about one screen. What matters most comes first, in case it is cut short.

use anyhow::Result;
use mazebook::say;
use mazebook::words::{Language, Text};

use super::layout::{indented, wrapped};
use super::{answers, appendix, pictures};
use crate::catalogue::checks::{FaultKind, steps::Misstep};
use crate::diagnose::{Failure, Trial};

const MAX_PRINTED_LINES: usize = 10;

/// Who a report is for, and where the things that it speaks of are.
pub struct Setting<'a> {
    pub language: Language,
    /// The learner's code, and what to call its file.
    pub source: &'a str,
    pub file: &'a str,
    /// The text of `mistakes.md` in that language, and the address at which to read it.
    pub appendix: &'a str,
    pub link: &'a str,
}

/// That all was well, with some of what the code `printed`.
pub fn passed(cases: usize, printed: &str) -> Text {
    let parts = [Some(say!("report.passed", cases) + "\n"), output(printed)];
    Text::join(parts.into_iter().flatten(), "\n")
}

/// What went wrong, and why.
pub fn failure(Failure { trial, diagnosis }: &Failure, setting: &Setting) -> Result<String> {
    let (fault, language) = (trial.fault.as_ref().expect("the trial failed"), setting.language);
    let mut parts = vec![fault.text.clone()];
    parts.extend(answers::compared(trial));
    if let Some(id) = diagnosis.map(|diagnosis| diagnosis.mistake.id) {
        let (title, summary) = appendix::section(setting.appendix, id)?;
        parts.push(say!("report.mistake", title, summary, link = format!("{}#{id}", setting.link)));
    }
    if fault.kind != FaultKind::Unfinished {
        parts.push(pictures::given(&trial.question, language));
    }
    if let Some(misstep) = &trial.misstep {
        parts.push(wrong_step(trial, misstep, setting));
        parts.extend(pictures::states(trial, misstep, language));
    }
    parts.extend(output(&trial.printed));
    Ok(Vec::from_iter(parts.iter().map(|part| wrapped(&part.in_language(language)))).join("\n"))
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
    place + misstep.text.clone()
}

/// The first few lines of what a program printed, if it printed anything.
fn output(printed: &str) -> Option<Text> {
    let tamed = |line: &str| format!("{:.120}\n", line.replace(char::is_control, " "));
    let mut lines = String::from_iter(printed.lines().take(MAX_PRINTED_LINES).map(tamed));
    lines.extend(printed.lines().nth(MAX_PRINTED_LINES).map(|_| '…'));
    (!printed.trim().is_empty()).then(|| say!("report.printed") + "\n" + indented(&lines))
}
