//! Grades as CSV, as JSON and as a table for the terminal. The teachers' page describes each.

use anstream::adapter::strip_str;
use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str};
use judge::{Exercise, Judge, Medal, Status, Verdict};
use jzon::{JsonValue, object};
use mazebook::say;

use super::class::{Class, Student};
use super::mistakes;

const STATUSES: [Status; 3] = [Status::Passed, Status::Failed, Status::NotStarted];

/// The same in every language, since programs read it.
fn word(status: Status) -> &'static str {
    match status {
        Status::Passed => "passed",
        Status::Failed => "failed",
        Status::NotStarted => "not started",
    }
}

fn notes(judge: &Judge, student: &Student) -> Vec<String> {
    student.notes.iter().map(|note| strip_str(&judge.tell(note)).to_string()).collect()
}

/// Empty with no score, since 0 would be taken for one.
fn points(student: &Student) -> String {
    student.score().map(|score| score.points().to_string()).unwrap_or_default()
}

/// A row for each student. Without the byte order mark, Excel would not take it for UTF-8.
pub fn csv(judge: &Judge, class: &Class) -> Result<String> {
    let mut table = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let names = class.exercises.iter().map(|exercise| exercise.name);
    let totals = STATUSES.map(word).into_iter().chain(["total", "score"]);
    table.write_record(["student"].into_iter().chain(names).chain(totals).chain(["notes"]))?;
    for student in &class.students {
        table.write_field(as_text(&student.name))?;
        for verdict in &student.verdicts {
            table.write_field(verdict.as_ref().map_or("", |verdict| word(verdict.status)))?;
        }
        let totals = STATUSES.map(|status| student.count(status));
        for total in totals.into_iter().chain([class.exercises.len()]) {
            table.write_field(total.to_string())?;
        }
        table.write_field(points(student))?;
        table.write_record([as_text(&notes(judge, student).join(" ").replace('\n', " "))])?;
    }
    Ok(String::from_utf8(table.into_inner()?)?)
}

/// `cell` with an apostrophe wherever a spreadsheet would run a formula or rewrite a number.
fn as_text(cell: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula || is_rewritten(part) { format!("'{part}") } else { part.to_owned() }
    };
    // Where the comma is the decimal point, Excel begins a cell at each `;`, even inside our quotes.
    cell.split_inclusive([';', '\t', '\r', '\n']).map(guarded).collect()
}

/// Whether a spreadsheet would take `text` for a number or a date, and show something else.
fn is_rewritten(text: &str) -> bool {
    let is_numeric = text.starts_with(|it: char| it.is_ascii_digit())
        && text.chars().all(|it| it.is_ascii_digit() || ".-eE".contains(it));
    let is_plain = text.len() <= 11 && text.parse::<u64>().is_ok_and(|it| it.to_string() == text);
    is_numeric && !is_plain
}

/// One student's grades.
pub fn student_json(class: &Class, student: &Student, seed: u64) -> JsonValue {
    let grades = class.exercises.iter().zip(&student.verdicts);
    let exercises = Vec::from_iter(grades.map(|(it, verdict)| grade_json(it, verdict.as_ref())));
    let (passed, total) = (student.count(Status::Passed), exercises.len());
    let mut json = object! { seed: seed, passed: passed, total: total, exercises: exercises };
    if let Some(score) = student.score() {
        json["score"] = score.points().into();
        json["medal"] = score.medal().map(Medal::name).into();
    }
    json
}

fn grade_json(exercise: &Exercise, verdict: Option<&Verdict>) -> JsonValue {
    let failure = verdict.filter(|verdict| verdict.status == Status::Failed);
    object! {
        name: exercise.name,
        chapter: exercise.chapter,
        status: verdict.map(|verdict| word(verdict.status)),
        mistake: failure.and_then(|verdict| verdict.mistake),
        report: failure.map(|verdict| strip_str(&verdict.report).to_string()),
    }
}

/// Every student's grades, and the mistakes.
pub fn class_json(judge: &Judge, class: &Class, seed: u64) -> JsonValue {
    let student = |student: &Student| {
        let mut json = object! { student: student.name.as_str() };
        for (key, value) in student_json(class, student, seed).entries_mut() {
            json[key] = value.take();
        }
        json["notes"] = notes(judge, student).into();
        json
    };
    let mistakes = mistakes::tallies(class).into_iter().map(|(mistake, tally)| {
        let [students, exercises] = [tally.students, tally.exercises].map(Vec::from_iter);
        object! { mistake: mistake, students: students, exercises: exercises }
    });
    let students = Vec::from_iter(class.students.iter().map(student));
    object! { seed: seed, students: students, mistakes: Vec::from_iter(mistakes) }
}

/// Each student's totals and score, with their notes below.
pub fn roll(judge: &Judge, class: &Class) -> String {
    let headings = [
        say!("grade.student"),
        say!("status.passed"),
        say!("status.failed"),
        say!("status.not-started"),
        say!("grade.score"),
    ];
    let [heading, totals @ ..] = headings.map(|heading| judge.tell(&heading));
    let names = class.students.iter().map(|student| &student.name).chain([&heading]);
    let width = names.map(|name| measure_text_width(name)).max().unwrap_or(0);
    let row = |name: &str, cells: [String; 4]| {
        let cells = cells.iter().zip(&totals).map(|(cell, heading)| {
            pad_str(cell, 2 + measure_text_width(heading), Alignment::Right, None)
        });
        let row =
            format!("{}{}", pad_str(name, width, Alignment::Left, None), String::from_iter(cells));
        format!("{}\n", row.trim_end())
    };
    let rows = class.students.iter().map(|student| {
        let notes = notes(judge, student).into_iter().map(|note| format!("    {note}\n"));
        let [passed, failed, not_started] = STATUSES.map(|it| student.count(it).to_string());
        row(&student.name, [passed, failed, not_started, points(student)])
            + &String::from_iter(notes)
    });
    row(&heading, totals.clone()) + &String::from_iter(rows)
}
