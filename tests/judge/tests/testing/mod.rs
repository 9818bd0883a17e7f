//! The exercises in which the learner writes the tests: their verdicts, and the diffs of the
//! snapshot review, which are made from the runs that the judge marks it by.

use std::iter;

use harness::testing::DIFFS;
use judge::{Exercise, Judge, review};
use mazebook::words::Language::{self, English};
use mazebook::{Maze, Step};
use similar::TextDiff;

use crate::known::snapshots::{pin, portable};
use crate::known::{self, Known};

/// A line for each step, so that a line's number is its step's.
fn told(maze: &Maze, steps: &[Step], language: Language) -> String {
    review::told(maze, steps, language).join("\n") + "\n"
}

/// The maze, with its rows and columns numbered.
fn numbered(maze: &Maze) -> String {
    let columns = String::from_iter((0..maze.width()).map(|col| col.to_string()));
    let text = format!("{columns}\n{maze}");
    let labels = iter::once(" ".to_owned()).chain((0..).map(|row: usize| row.to_string()));
    let spaced = |row: &str| String::from_iter(row.chars().flat_map(|letter| [' ', letter]));
    iter::zip(labels, text.lines())
        .map(|(label, row)| format!("    {label}{}\n", spaced(row)))
        .collect()
}

/// As insta lays it out, but with no line left out.
fn diff(old: &str, new: &str) -> String {
    let number = |index: Option<usize>| index.map_or(String::new(), |it| (it + 1).to_string());
    let diff = TextDiff::configure().algorithm(similar::Algorithm::Patience).diff_lines(old, new);
    let lines = diff.iter_all_changes().map(|line| {
        let [old, new] = [line.old_index(), line.new_index()].map(number);
        format!("{old:>2} {new:>2} │{}{line}", line.tag())
    });
    lines.collect()
}

#[test]
fn the_diffs_to_review() {
    let exercise = Exercise::named("review_diffs").unwrap();
    let (maze, (before, changed)) = (exercise.example().maze(), review::runs(exercise));
    for language in Language::all() {
        let old = told(&maze, &before, language);
        let section = |(letter, steps): (char, &Vec<Step>)| {
            let diff = diff(&old, &told(&maze, steps, language));
            format!("==== {letter}\n\n{}\n{diff}\n", numbered(&maze))
        };
        pin(
            "testing",
            "review",
            language,
            &String::from_iter(iter::zip(DIFFS, &changed).map(section)),
        );
    }
}

#[test]
fn what_a_learner_is_told_of_their_tests() {
    let shown = [
        "escaped",
        "same_cell_miscounted",
        "short_row",
        "length_alone",
        "one_path",
        "first_difference",
    ];
    let is_shown = |known: &Known| shown.iter().any(|it| known.label.ends_with(&format!(".{it}")));
    let answers = Vec::from_iter(known::all().into_iter().filter(is_shown));
    assert_eq!(answers.len(), shown.len());
    for language in Language::all() {
        let judge = Judge::open(0, language).unwrap();
        let titled = |Known { exercise, label, source }: &Known| {
            let report = portable(&judge.judge(exercise, source).unwrap());
            format!("==== {}/{label}\n\n{report}\n", exercise.name)
        };
        pin("testing", "verdicts", language, &String::from_iter(answers.iter().map(titled)));
    }
}

/// A search that the cases never show to be wrong would count as caught by any test.
#[test]
fn a_test_that_checks_nothing_catches_nothing() {
    let (judge, exercise) =
        (Judge::open(0, English).unwrap(), Exercise::named("check_path").unwrap());
    let source = judge.course.answer(exercise, "starter").unwrap().replace("todo!()", "");
    let report = judge.judge(exercise, &source).unwrap().report;
    assert!(report.starts_with("It caught 0 of 20 "), "{report}");
}
