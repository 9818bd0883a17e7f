//! Proves the judge on the code in `answers`, and that the exercises are shipped unsolved.

mod known;

use std::fs;
use std::sync::LazyLock;

use judge::{EXERCISES, Judge, MISTAKES, Status, Verdict};
use known::Known;
use mazebook::course::Chapter;
use mazebook::words::Language::English;

static JUDGE: LazyLock<Judge> = LazyLock::new(|| Judge::open(0, English).unwrap());

fn judge(course: &Judge, known: &Known) -> Verdict {
    course.judge(known.exercise, &known.source).unwrap()
}

/// The report on a wrong answer, which must get the name that its label gives.
fn report(course: &Judge, known: &Known) -> String {
    let title = format!("{}/{}", known.exercise.name, known.label);
    let Verdict { status: Status::Failed, report, mistake } = judge(course, known) else {
        panic!("{title} passed")
    };
    assert!(!report.contains("not compile"), "{title}:\n{report}");
    assert_eq!(mistake.unwrap_or("unnamed"), known.mistake(), "{title}:\n{report}");
    report
}

fn pin(name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => "../../../snapshots/judge",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(name, text) });
}

#[test]
fn each_exercise_is_shipped_as_its_page_and_starter_give_it() {
    assert_eq!(
        fs::read_dir(JUDGE.course.path("tests/exercises/src/bin")).unwrap().count(),
        EXERCISES.len()
    );
    for exercise in EXERCISES {
        assert!(Chapter::named(exercise.chapter).is_some(), "no chapter is {}", exercise.chapter);
        let shipped = fs::read_to_string(JUDGE.course.path(&exercise.file())).unwrap();
        assert!(
            shipped == JUDGE.course.starter(exercise, English).unwrap(),
            "run `MAZEBOOK_LANG=en cargo learn reset {}`",
            exercise.name
        );
    }
}

#[test]
fn every_starter_compiles_and_fails() {
    for exercise in EXERCISES {
        let verdict =
            JUDGE.judge(exercise, &JUDGE.course.starter(exercise, English).unwrap()).unwrap();
        let fails = matches!(&verdict, Verdict { status: Status::Failed, report, .. } if !report.contains("not compile"));
        assert!(fails, "{}: {verdict:?}", exercise.name);
    }
}

#[test]
fn right_answers_pass_on_other_seeds_too() {
    let right = Vec::from_iter(known::all().into_iter().filter(Known::is_right));
    for exercise in EXERCISES {
        let count = right.iter().filter(|known| known.exercise.name == exercise.name).count();
        assert!(count >= 2, "{} needs a second right answer", exercise.name);
    }
    for course in [&JUDGE, &Judge::open(2024, English).unwrap()] {
        for known in &right {
            let (verdict, name) = (judge(course, known), known.exercise.name);
            assert!(verdict.status == Status::Passed, "{name}/{}: {verdict:#?}", known.label);
        }
    }
}

#[test]
fn each_mistake_is_named_and_nothing_else_is() {
    for id in MISTAKES.iter().map(|mistake| mistake.id).chain(["unnamed"]) {
        let wrong = Vec::from_iter(known::all().into_iter().filter(|known| known.mistake() == id));
        assert!(wrong.len() >= 2, "{id} needs two wrong answers");
        let titled = |known: &Known| {
            format!("==== {}/{}\n\n{}\n", known.exercise.name, known.label, report(&JUDGE, known))
        };
        pin(id, &String::from_iter(wrong.iter().map(titled)));
    }
}

#[test]
fn the_names_do_not_depend_on_the_seed() {
    let course = Judge::open(2024, English).unwrap();
    for known in known::all().iter().filter(|known| !known.is_right()) {
        report(&course, known);
    }
}

#[test]
fn the_books_example() {
    let is_it = |known: &Known| known.exercise.name == "queue_search" && known.label == "wrong-end";
    pin("example", &report(&JUDGE, &known::all().into_iter().find(is_it).unwrap()));
}
