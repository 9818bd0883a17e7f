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
    assert_eq!(exercise.cases(4711).len(), exercise.cases(0).len() + 48);
}

/// An answer to `flood_fill` that counts one too many unless `is_right` holds of the case's `key`.
fn right_only_if(is_right: &str) -> String {
    let solution = JUDGE.course.answer(Exercise::named("flood_fill").unwrap(), "solution").unwrap();
    format!(
        "mod answer {{ {solution} }}
        harness::judge!(|case, watch| {{
            let harness::Answer::Number(count) = answer::SOLVER(case, watch) else {{ panic!() }};
            let key = (case.area(), case.start.row, case.start.col);
            count + usize::from(!({is_right}))
        }});"
    )
}

#[test]
fn a_seed_fails_remembered_answers_and_only_notes_a_rare_fault() {
    let exercise = Exercise::named("flood_fill").unwrap();
    let key = |case: &harness::Case| (case.area(), case.start.row, case.start.col);
    let known = Vec::from_iter(exercise.cases(0).iter().map(key));
    let rare = exercise.cases(7).iter().map(key).find(|it| !known.contains(it)).unwrap();
    let verdict = |seed, is_right: String| {
        let judge = Judge::open(seed, English).unwrap();
        let verdict = judge.judge(exercise, &right_only_if(&is_right)).unwrap();
        (verdict.status, verdict.has_rare_fault)
    };
    let remembers = || format!("const {{ &{known:?} }}.contains(&key)");
    assert_eq!(verdict(0, remembers()), (Status::Passed, false));
    assert_eq!(verdict(7, remembers()), (Status::Failed, false));
    assert_eq!(verdict(0, format!("key != {rare:?}")), (Status::Passed, false));
    assert_eq!(verdict(7, format!("key != {rare:?}")), (Status::Passed, true));
}

#[test]
fn a_scored_maze_on_which_the_robot_fails_costs_points() {
    let (judge, exercise) =
        (Judge::open(7, English).unwrap(), Exercise::named("micromouse").unwrap());
    let solution = judge.course.answer(exercise, "solution").unwrap();
    let cells = exercise.cases(7).pop().unwrap().cells.cells().to_vec();
    let crashing = format!(
        "mod answer {{ {solution} }}
        harness::judge!(|case, watch| {{
            assert_ne!(case.cells.cells(), {cells:?});
            answer::SOLVER(case, watch)
        }});"
    );
    let [sound, crashing] =
        [solution, crashing].map(|source| judge.judge(exercise, &source).unwrap());
    assert!(crashing.has_rare_fault);
    assert!(crashing.score.unwrap().points() + 20 < sound.score.unwrap().points());
}
