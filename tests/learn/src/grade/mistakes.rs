//! What the class got wrong most, for the next lesson.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use judge::{Judge, Status};
use mazebook::say;
use mazebook::words::Text;

use super::class::Class;

/// A mistake, with who made it and where.
#[derive(Default)]
pub struct Tally<'a> {
    pub students: BTreeSet<&'a str>,
    pub exercises: BTreeSet<&'a str>,
}

/// The failures by their mistake's anchor, the commonest first. Those with no name come last.
pub fn tallies(class: &Class) -> Vec<(Option<&'static str>, Tally<'_>)> {
    let mut tallies = BTreeMap::<_, Tally>::new();
    for student in &class.students {
        for (exercise, verdict) in class.exercises.iter().zip(&student.verdicts) {
            if let Some(verdict) = verdict.as_ref().filter(|it| it.status == Status::Failed) {
                let tally = tallies.entry(verdict.mistake).or_default();
                tally.students.insert(&student.name);
                tally.exercises.insert(exercise.name);
            }
        }
    }
    let mut tallies = Vec::from_iter(tallies);
    tallies.sort_by_key(|(mistake, tally)| (mistake.is_none(), Reverse(tally.students.len())));
    tallies
}

/// The same as text, with the headings of the book's appendix.
pub fn summary(judge: &Judge, class: &Class) -> Result<String> {
    let (tallies, students) = (tallies(class), class.students.len());
    let mut text = match tallies.is_empty() {
        true => judge.tell(&say!("summary.none", students)),
        false => judge.tell(&say!("summary.heading", students)),
    };
    for (mistake, tally) in tallies {
        let names = Text::join(tally.exercises, say!("note.comma"));
        let line = match mistake {
            Some(id) => say!("summary.named", mistake = judge.mistake_title(id)?, names),
            None => say!("summary.unnamed", names),
        };
        text += &format!("\n{:5}  {}", tally.students.len(), judge.tell(&line));
    }
    Ok(format!("\n{text}\n"))
}
