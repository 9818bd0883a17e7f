//! Proves that each known wrong answer gets the name that its label gives, and pins the reports.

mod known;

use std::sync::LazyLock;

use judge::{Input, Judge, MISTAKES, Status, parallel};
use known::Known;
use known::snapshots::{pin, portable};
use mazebook::Maze;
use mazebook::words::Language::{self, Chinese, English};
use unicode_width::UnicodeWidthStr;

static JUDGE: LazyLock<Judge> = LazyLock::new(|| Judge::open(0, English).unwrap());

/// The wrong answers whose labels say which name they must get, or that they must get none.
fn labelled() -> impl Iterator<Item = Known> {
    known::all().into_iter().filter(|known| !known.is_right() && known.mistake() != "wrong")
}

fn find(exercise: &str, label: &str) -> Known {
    labelled().find(|known| known.exercise.name == exercise && known.label == label).unwrap()
}

/// The report on a wrong answer, which must get its name.
fn report(judge: &Judge, known: &Known) -> String {
    let verdict = judge.judge(known.exercise, &known.source).unwrap();
    let about = format!("{}/{}:\n{}", known.exercise.name, known.label, verdict.report);
    assert_eq!(verdict.status, Status::Failed, "{about}");
    assert!(!verdict.report.contains("not compile"), "{about}");
    assert_eq!(verdict.mistake.unwrap_or("unnamed"), known.mistake(), "{about}");
    let quotes_recursion = verdict.report.replace('\n', " ").contains("too long for recursion");
    assert!(!quotes_recursion || verdict.report.contains("overflowed the call stack"), "{about}");
    portable(&verdict)
}

/// Whether the processor or the compiler decides which limit it meets first, or on which maze.
/// A loop that fills the memory is in a race with the clock.
fn is_measured(known: &Known) -> bool {
    matches!(known.mistake(), "too-slow" | "recursion")
        || matches!(
            (known.exercise.name, known.label.as_str()),
            ("flood_fill", "nothing-marked" | "unnamed.large_table")
                | ("nearest_exit", "predecessor-loop.start_unmarked" | "unnamed.endless_walk_back")
        )
}

/// The part of such a `report` that is the same on every machine.
fn without_measurements(report: &str) -> String {
    let mistake = report.split("\n\n").find(|part| part.starts_with("Mistake "));
    let unmeasured = |line: &str| match line.split_once(", it takes ") {
        Some((sizes, _)) => format!("{sizes}, it takes …\n"),
        None => format!("{line}\n"),
    };
    mistake.unwrap_or("…").lines().map(unmeasured).collect()
}

fn titled(judge: &Judge, known: &Known) -> String {
    let mut report = report(judge, known);
    if is_measured(known) {
        report = without_measurements(&report);
    }
    // The hash in the name of a saved maze may change with the toolchain.
    if let Some(end) = report.find(".maze") {
        report.replace_range(end - 4..end, "…");
    }
    format!("==== {}/{}\n\n{report}\n", known.exercise.name, known.label)
}

/// The rows that the fault and the mistake's name take on a screen of 80 columns.
fn rows_to_the_name(report: &str) -> usize {
    let name = report.lines().position(|line| line.starts_with("Mistake ")).unwrap_or(0);
    report.lines().take(name + 2).map(|line| line.width().div_ceil(80).max(1)).sum()
}

#[test]
fn each_mistake_is_named_and_nothing_else_is() {
    for id in MISTAKES.iter().map(|mistake| mistake.id).chain(["unnamed"]) {
        let wrong = labelled().filter(|known| known.mistake() == id);
        let reports = parallel::map(&Vec::from_iter(wrong), |known| titled(&JUDGE, known));
        assert!(reports.len() >= 2, "{id} needs two wrong answers");
        for report in &reports {
            assert!(rows_to_the_name(report) <= 16, "{report}");
        }
        // Two show how a mistake reads. What has no name goes wrong in a new way each time.
        let shown = if id == "unnamed" { reports.len() } else { 2 };
        pin("judge", id, English, &reports[..shown].concat());
    }
}

#[test]
fn a_report_does_not_depend_on_the_seed() {
    let judge = Judge::open(2024, English).unwrap();
    for known in [find("queue_search", "wrong-end"), find("flood_tile", "wraps")] {
        assert_eq!(report(&judge, &known), report(&JUDGE, &known));
    }
}

#[test]
fn every_edition_has_a_section_for_each_mistake() {
    for language in Language::all() {
        let appendix = JUDGE.course.read(&format!("book/{}/mistakes.md", language.code())).unwrap();
        let anchors =
            appendix.lines().filter_map(|line| line.split_once(" {#")?.1.strip_suffix('}'));
        let (mut anchors, mut ids) =
            (Vec::from_iter(anchors), Vec::from_iter(MISTAKES.iter().map(|it| it.id)));
        anchors.sort();
        ids.sort();
        assert_eq!(anchors, ids);
    }
}

#[test]
fn a_large_failing_maze_is_saved_as_a_file_that_reads_back() {
    let report = report(&JUDGE, &find("flat_index", "narrow-number"));
    let file = report.split_whitespace().find(|word| word.ends_with(".maze")).unwrap();
    let maze: Maze = JUDGE.course.read(file).unwrap().parse().unwrap();
    assert_eq!((maze.height(), maze.width(), maze.start().col), (1, 257, 256));
}

#[test]
fn a_run_may_keep_none_of_its_printing() {
    let Known { exercise, source, .. } = find("queue_search", "wrong-end");
    let source = source.replace("loop {", r#"loop { println!("a turn");"#);
    let compiled = JUDGE.compile(exercise, &source).unwrap().unwrap();
    assert!(compiled.run(Input::Example, 100).unwrap().printed().starts_with("a turn"));
    assert_eq!(compiled.run(Input::Example, 0).unwrap().printed(), "");
}

#[test]
fn a_wrong_step_on_a_large_maze_is_wrong_again_when_the_maze_is_run() {
    let Known { exercise, source, .. } = find("guided_search", "fixed-capacity.estimate_stops");
    let corridor: Maze = format!("..S{}G", ".".repeat(69_000)).parse().unwrap();
    let compiled = JUDGE.compile(exercise, &source).unwrap().unwrap();
    let report = compiled.run(Input::Own(corridor), 1000).unwrap().report(&source, English);
    assert!(report.contains("The answer is right, but a step is not."), "{report}");
}

#[test]
fn chinese_reports_wrap_and_line_up() {
    let judge = Judge::open(0, Chinese).unwrap();
    let answers = [
        ("heap_search", "max-heap"),
        ("flood_tile", "wraps"),
        ("keys_and_doors", "cells-for-states"),
    ];
    let reports = answers.map(|(exercise, label)| titled(&judge, &find(exercise, label))).concat();
    assert!(reports.lines().all(|line| line.width() <= 80), "{reports}");
    pin("judge", "reports", Chinese, &reports);
}

#[test]
fn the_books_example_of_a_score() {
    let known = known::all().into_iter().find(|it| it.label == "right.stops_at_the_goal").unwrap();
    for language in Language::all() {
        let verdict = Judge::open(0, language).unwrap().judge(known.exercise, &known.source);
        // The count of cases comes before, and after it a file whose name may change.
        let score = Vec::from_iter(verdict.unwrap().report.split("\n\n"))[1..4].join("\n\n");
        pin("judge", "score", language, &score);
    }
}

#[test]
fn the_books_example() {
    let known = find("queue_search", "wrong-end");
    for language in Language::all() {
        pin("judge", "example", language, &report(&Judge::open(0, language).unwrap(), &known));
    }
}
