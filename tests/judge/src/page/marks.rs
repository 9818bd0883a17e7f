//! The moments of a run that the learner should look at first.

use harness::{Ending, Record, Steps};
use mazebook::Step;
use mazebook::render::html::escape;
use mazebook::say;
use mazebook::words::{Language, Text};

use crate::catalogue::checks::FaultKind;
use crate::diagnose::Trial;
use crate::replay::Replay;

/// Something that went wrong.
pub struct Mark {
    /// After how many steps, if it happened at one.
    pub position: Option<usize>,
    /// The line of the learner's that did it, or 0.
    line: usize,
    /// If the run ended there, what to say under its picture.
    stop: Option<Text>,
    text: Text,
}

impl Mark {
    pub fn markup(&self, language: Language) -> String {
        let tell = |text: &Text| escape(text.in_language(language).trim());
        let (text, line) = (tell(&self.text), self.line);
        let stop = self.stop.as_ref().map(tell).unwrap_or_default();
        match self.position {
            Some(at) => format!(
                r#"<li><button data-position="{at}" data-line="{line}" data-stop="{stop}">{text}</button></li>"#
            ),
            None => format!("<li><p>{text}</p></li>"),
        }
    }
}

/// The first wrong step, then the fault, then whatever the page cannot show.
pub fn of(Replay { trial, hides_failure, .. }: &Replay) -> Vec<Mark> {
    let (steps, lines) = (&trial.run.steps, &trial.run.lines);
    let last_line = lines.last().copied().unwrap_or(0);
    let wrong = trial.misstep.as_ref().map(|misstep| Mark {
        position: Some(misstep.index + 1),
        line: lines.get(misstep.index).copied().unwrap_or(last_line),
        stop: None,
        text: say!("live.wrong-step", step = misstep.index + 1, what = misstep.text),
    });
    let fault = trial.fault.as_ref().filter(|fault| fault.kind != FaultKind::Steps).map(|fault| {
        let end = steps.len() + usize::from(!matches!(steps.last(), Some(Step::Found { .. })));
        let (line, stop) = match (&trial.run.ending, own_panic(trial)) {
            (Ending::Returned(_), _) => (0, None),
            (_, Some(line)) => (line, Some(say!("live.panicked", line))),
            _ if last_line == 0 => (0, Some(say!("live.stopped"))),
            _ => (last_line, Some(say!("live.stopped-after", line = last_line))),
        };
        Mark { position: stop.is_some().then_some(end), line, stop, text: fault.text.clone() }
    });
    let is_large =
        trial.question.steps == Steps::Digested && trial.question.exercise.rules.has_verbs;
    let notes = [
        hides_failure.then(|| say!("live.undrawn")),
        is_large.then(|| say!("live.no-steps", limit = Record::MAX_TRACED_CELLS)),
    ];
    let note = |text| Mark { position: None, line: 0, stop: None, text };
    wrong.into_iter().chain(fault).chain(notes.into_iter().flatten().map(note)).collect()
}

/// The line at which it panicked, if that is in the learner's own file.
fn own_panic(trial: &Trial) -> Option<usize> {
    let Ending::Panicked(_, place) = &trial.run.ending else { return None };
    place.strip_prefix(&trial.question.exercise.file())?.strip_prefix(':')?.parse().ok()
}
