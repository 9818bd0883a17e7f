//! Running and testing one's own code, away from the judge's cases.

use crate::checkout::{Checkout, expect};

const RING: &str = "S...\n.##.\nG...\n";

/// A checkout whose `queue_search` is the model solution, with `old` changed to `new`.
fn with_bfs(old: &str, new: &str) -> Checkout {
    let course = Checkout::fresh();
    let solution = course.solution("queue_search");
    assert!(solution.contains(old));
    course.answer("queue_search", solution.replace(old, new));
    course.write("target/ring.txt", RING);
    course
}

#[test]
fn a_right_run_shows_its_answer_and_all_that_it_printed() {
    let chatter = r#"(1..=5000).for_each(|line| println!("<b>line {line}")); loop {"#;
    let course = with_bfs("loop {", chatter);
    course.expect("learn run queue_search", 0, "That is right");
    let run = "learn run queue_search target/ring.txt --html target/learn/run.html";
    let printed = course.expect(run, 0, "[(0, 0), (1, 0), (2, 0)]");
    assert_eq!(printed.lines().filter(|line| line.starts_with("<b>line")).count(), 5000);
    let page = course.read("target/learn/run.html");
    assert!(page.contains("&lt;b&gt;line 1\n") && !page.contains("<b>line"));
}

#[test]
fn a_file_is_read_as_solve_reads_it() {
    let course = with_bfs("", "");
    course.write("target/matrix.csv", "1,1,1\r\n0,0,1\r\n");
    course.expect("learn run queue_search target/matrix.csv --wall 0", 0, "(0, 2), (1, 2)]");
    course.expect("learn run queue_search --html target/matrix.csv", 2, "matrix.csv");
    assert!(course.read("target/matrix.csv").starts_with("1,1,1"));
    course.expect("learn run queue_search target/no-such-file", 2, "no-such-file");
    course.expect("learn run queue_search target/ring.txt --moves 8", 2, "four moves");
}

#[test]
fn keys_doors_and_several_exits_are_read_as_their_tasks_write_them() {
    let course = Checkout::fresh();
    course.solve_all();
    course.write("target/keys.txt", "a.SAE\r\n#####\r\n");
    course.expect("learn run keys_and_doors target/keys.txt", 0, "It returned 6");
    course.write("target/exits.txt", "E..SE\n");
    course.expect("learn run nearest_exit target/exits.txt", 0, "[(0, 3), (0, 4)]");
}

#[test]
fn a_wrong_or_stopped_run_exits_with_1_and_still_has_its_page() {
    for (old, new, fault) in [
        ("pop_front", "pop_back", "That is wrong"),
        ("queue.push_back(next);", "queue.swap(0, 9);", "panicked"),
        ("queue.push_back(next);", "loop {}", "time"),
    ] {
        let course = with_bfs(old, new);
        course.write("target/ring.txt", "..S.\n.##.\n..G.\n");
        let run = "learn run queue_search target/ring.txt --html target/learn/run.html";
        course.expect(run, 1, fault);
        assert!(
            course.read("target/learn/run.html").contains(r#"<li><button data-position="#),
            "{new}"
        );
    }
    with_bfs("loop {", "loop (").expect("learn run queue_search", 2, "does not compile");
}

#[test]
fn every_model_solution_is_right_on_its_example_and_has_a_page() {
    let course = Checkout::fresh();
    course.solve_all();
    for exercise in judge::EXERCISES {
        let run = format!("learn run {} --html target/learn/run.html", exercise.name);
        course.expect(&run, 0, "That is right");
        assert!(course.read("target/learn/run.html").contains(r#"<div class="stepper"#));
    }
}

#[test]
fn ones_own_tests_run_with_the_usual_crates() {
    let course = Checkout::fresh();
    let tests = r#"
        #[test]
        fn a_random_maze_has_a_path() {
            let rng: &mut rand::rngs::ChaCha8Rng = &mut rand::SeedableRng::seed_from_u64(1);
            let maze = mazebook::chapters::making::perfect(5, 5, rng, ()).unwrap();
            pretty_assertions::assert_eq!(search(&maze, ()).is_some(), true);
            insta::assert_snapshot!(maze.height(), @"5");
        }"#;
    course.answer("queue_search", course.solution("queue_search") + tests);
    course.expect("learn test queue_search", 0, "1 passed");
    course.expect("learn check queue_search", 0, "passed");
    course
        .answer("queue_search", course.solution("queue_search") + &tests.replace("true", "false"));
    course.expect("learn test queue_search", 1, "1 failed");
}

#[test]
fn the_books_property_test_can_be_copied_into_an_exercise() {
    let course = Checkout::fresh();
    let tests = course.read("tests/it/testing.rs");
    let test = mazebook::listing::item(&tests, "bfs_takes_the_fewest_moves").unwrap();
    let test = test.lines.join("\n").replace("bfs::search, ", "");
    let source = format!("{}#[test]\n{test}", course.solution("queue_search"));
    course.answer("queue_search", &source);
    course.expect("learn test queue_search", 0, "1 passed");
    course.answer("queue_search", source.replace("pop_front", "pop_back"));
    course.expect("learn test queue_search", 1, "1 failed");
}

#[test]
fn cargo_run_runs_the_example() {
    let course = with_bfs("loop {", r#"println!("in this process"); loop {"#);
    let run = || course.cargo("tests/exercises", "run --quiet --bin queue_search");
    assert!(expect(run(), 0, "That is right").contains("in this process"));
    course.answer("queue_search", course.read("tests/judge/answers/queue_search/starter.rs"));
    expect(run(), 1, "todo!()");
}
