//! What a teacher's seed changes, and what it does not.

use judge::{EXERCISES, Exercise, Judge, Status};
use mazebook::words::Language::English;

use crate::JUDGE;

/// So a wrong answer that fails under these tests fails on every seed.
#[test]
fn a_seed_only_adds_cases() {
    for exercise in EXERCISES {
        assert!(exercise.cases(4711).starts_with(&exercise.cases(0)), "{}", exercise.name);
    }
    let exercise = Exercise::named("queue_search").unwrap();
    assert_eq!(exercise.cases(4711).len(), exercise.cases(0).len() + 12);
}

#[test]
fn an_answer_that_remembers_a_learners_cases_fails_on_another_seed() {
    let exercise = Exercise::named("flood_fill").unwrap();
    let solution = JUDGE.course.answer(exercise, "solution").unwrap();
    let key = |case: &harness::Case| (case.area(), case.start.row, case.start.col);
    let known = Vec::from_iter(exercise.cases(0).iter().map(key));
    let source = format!(
        "mod answer {{ {solution} }}
        harness::judge!(|case, watch| {{
            assert!(const {{ &{known:?} }}.contains(&(case.area(), case.start.row, case.start.col)));
            answer::SOLVER(case, watch)
        }});"
    );
    for (seed, status) in [(0, Status::Passed), (7, Status::Failed)] {
        let verdict = Judge::open(seed, English).unwrap().judge(exercise, &source).unwrap();
        assert_eq!(verdict.status, status, "{}", verdict.report);
    }
}
