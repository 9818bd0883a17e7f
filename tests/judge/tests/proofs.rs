//! Proves the judge on the code in `answers`, and that the exercises are shipped unsolved.
//!
//! There, `solution.rs` and `right*.rs` must pass. `ID[.WHAT].wrong.rs` must fail with the mistake
//! whose anchor is ID, or with none if ID is `unnamed`.

use std::fs;
use std::sync::LazyLock;

use judge::{Course, EXERCISES, Exercise, MISTAKES, Verdict};
use mazebook::course::Chapter;

static COURSE: LazyLock<Course> = LazyLock::new(|| Course::open(0).unwrap());

/// Each file of `answers` whose stem is `wanted`, as its exercise and that stem.
fn answers(wanted: impl Fn(&str) -> bool) -> Vec<(&'static Exercise, String)> {
    let of_exercise = |exercise: &'static Exercise| {
        let folder = fs::read_dir(COURSE.path("tests/judge/answers").join(exercise.name)).unwrap();
        let stem =
            |file: fs::DirEntry| file.path().file_stem().unwrap().to_str().unwrap().to_owned();
        let mut stems: Vec<String> = folder.map(|file| stem(file.unwrap())).collect();
        stems.sort();
        stems.into_iter().map(move |stem| (exercise, stem))
    };
    EXERCISES.iter().flat_map(of_exercise).filter(|(_, stem)| wanted(stem)).collect()
}

fn judge(course: &Course, exercise: &'static Exercise, stem: &str) -> Verdict {
    course.judge(exercise, course.answer(exercise, stem).unwrap().as_bytes()).unwrap()
}

/// The report on a wrong answer, which must get the name that its file gives.
fn report(course: &Course, exercise: &'static Exercise, stem: &str) -> String {
    let Verdict::Failed { report, mistake } = judge(course, exercise, stem) else {
        panic!("{}/{stem} passed", exercise.name);
    };
    let named = mistake.as_deref().unwrap_or("unnamed");
    assert!(
        stem.starts_with(&format!("{named}.")),
        "{}/{stem} is {named}:\n{report}",
        exercise.name
    );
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
        fs::read_dir(COURSE.path("tests/exercises/src/bin")).unwrap().count(),
        EXERCISES.len()
    );
    for exercise in EXERCISES {
        assert!(Chapter::named(exercise.chapter).is_some(), "no chapter is {}", exercise.chapter);
        let shipped = fs::read_to_string(COURSE.path(&exercise.file())).unwrap();
        assert!(
            shipped == COURSE.starter(exercise).unwrap(),
            "run `cargo learn reset {}`",
            exercise.name
        );
    }
}

#[test]
fn every_starter_compiles_and_fails() {
    for exercise in EXERCISES {
        let verdict = judge(&COURSE, exercise, "starter");
        let fails =
            matches!(&verdict, Verdict::Failed { report, .. } if !report.contains("not compile"));
        assert!(fails, "{}: {verdict:?}", exercise.name);
    }
}

#[test]
fn right_answers_pass_on_other_seeds_too() {
    let right = answers(|stem| stem == "solution" || stem.starts_with("right"));
    for exercise in EXERCISES {
        assert!(
            right.iter().filter(|(of, _)| of.name == exercise.name).count() >= 2,
            "{}",
            exercise.name
        );
    }
    for course in [&COURSE, &Course::open(2024).unwrap()] {
        for (exercise, stem) in &right {
            match judge(course, exercise, stem) {
                Verdict::Passed { report } => {
                    let cases = report.split(' ').find_map(|word| word.parse::<usize>().ok());
                    assert!(cases >= Some(200), "{}: {report}", exercise.name);
                }
                verdict => panic!("{}/{stem}: {verdict:#?}", exercise.name),
            }
        }
    }
}

#[test]
fn each_mistake_is_named_and_nothing_else_is() {
    for id in MISTAKES.iter().map(|mistake| mistake.id).chain(["unnamed"]) {
        let wrong = answers(|stem| stem.starts_with(&format!("{id}.")));
        assert!(wrong.len() >= 2, "{id} needs two wrong answers");
        let titled = |(exercise, stem): &(&'static Exercise, String)| {
            format!("==== {}/{stem}.rs\n\n{}\n", exercise.name, report(&COURSE, exercise, stem))
        };
        pin(id, &String::from_iter(wrong.iter().map(titled)));
    }
}

#[test]
fn the_names_do_not_depend_on_the_seed() {
    let course = Course::open(2024).unwrap();
    for (exercise, stem) in answers(|stem| stem.ends_with(".wrong")) {
        report(&course, exercise, &stem);
    }
}

#[test]
fn the_books_example() {
    pin("example", &report(&COURSE, Exercise::named("queue_search").unwrap(), "wrong-end.wrong"));
}
