//! Every student's verdict on every exercise.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use judge::{Exercise, Judge, Score, Status, Verdict, parallel};
use mazebook::say;
use mazebook::words::Text;

use super::copies;
use super::hand_in::HandIn;
use super::meter::Meter;

pub struct Class {
    pub exercises: Vec<&'static Exercise>,
    pub students: Vec<Student>,
}

pub struct Student {
    pub name: String,
    /// One for each of the class's exercises. `None` where a fault of the machine prevented it.
    pub verdicts: Vec<Option<Verdict>>,
    pub notes: Vec<Text>,
}

/// An exercise, by its place in the class's list, and an answer to it.
type Answer<'a> = (usize, &'a str);

impl Class {
    /// Judges the `hand_ins`. With `is_long`, progress is reported even off a terminal.
    pub fn mark(
        judge: &Judge,
        exercises: Vec<&'static Exercise>,
        hand_ins: Vec<HandIn>,
        is_long: bool,
    ) -> Result<Self> {
        let verdicts = judge_all(judge, &exercises, &hand_ins, is_long)?;
        let copies = copies::notes(&judge.course, &exercises, &hand_ins)?;
        let student = |(hand_in, copies): (&HandIn, Vec<Text>)| {
            let mut notes = [copies, hand_in.notes.clone()].concat();
            let verdict = |(index, work): (usize, &Option<String>)| {
                let exercise = exercises[index];
                let Some(source) = work else { return Some(judge.not_started(exercise)) };
                let verdict = verdicts[&(index, source.as_str())].as_ref();
                let note = |cause| {
                    say!("note.no-verdict", name = exercise.name, cause = format!("{cause:#}"))
                };
                verdict.map_err(|cause| notes.push(note(cause))).ok().cloned()
            };
            let verdicts = hand_in.work.iter().enumerate().map(verdict).collect();
            Student { name: hand_in.student.clone(), verdicts, notes }
        };
        let students = hand_ins.iter().zip(copies).map(student).collect();
        Ok(Self { exercises, students })
    }

    /// How many answers have no verdict.
    pub fn unjudged(&self) -> usize {
        let verdicts = self.students.iter().flat_map(|student| &student.verdicts);
        verdicts.filter(|verdict| verdict.is_none()).count()
    }
}

impl Student {
    /// The score of their project, if it has passed.
    pub fn score(&self) -> Option<&Score> {
        self.verdicts.iter().flatten().find_map(|verdict| verdict.score.as_ref())
    }

    /// How many exercises have this `status`.
    pub fn count(&self, status: Status) -> usize {
        self.verdicts.iter().flatten().filter(|verdict| verdict.status == status).count()
    }
}

/// The verdict on each different answer.
fn judge_all<'a>(
    judge: &Judge,
    exercises: &[&'static Exercise],
    hand_ins: &'a [HandIn],
    is_long: bool,
) -> Result<BTreeMap<Answer<'a>, Result<Verdict>>> {
    let work = hand_ins.iter().flat_map(|hand_in| hand_in.work.iter().enumerate());
    // In the order of the exercises, so that the judge makes each one's cases once.
    let answers: BTreeSet<Answer> =
        work.filter_map(|(index, source)| Some((index, source.as_deref()?))).collect();
    let answers = Vec::from_iter(answers);
    if !answers.is_empty() {
        judge.warm_up()?;
    }
    let meter = Meter::new(answers.len(), is_long);
    let verdicts = parallel::map(&answers, |&(index, source)| {
        let verdict = judge.judge(exercises[index], source);
        meter.advance();
        verdict
    });
    Ok(answers.into_iter().zip(verdicts).collect())
}
