//! The commands that the book shows, from the first to the last.

use std::fs;

use judge::EXERCISES;

use crate::checkout::{Checkout, expect, file};

#[test]
fn nothing_is_started_or_passed_as_shipped() {
    let course = Checkout::fresh();
    course.expect("test --test exercises", 0, "0 passed; 0 failed");
    course.expect("test --test exercises -- --list", 0, "flood_fill: test");
    course.expect("test --test exercises nosuch", 0, "No exercise matches");
    course.expect("learn check flood_fill", 1, "not started");
    course.expect(&format!("learn check {}", file("flood_fill")), 1, "not started");
    course.expect("learn check fix_dijkstra", 1, "Mistake 17");
    course.expect("learn hint flood_fill 3", 0, "Hint 3");
    course.expect("learn hint flood_fil", 2, "flood_fill");
}

#[test]
fn cargo_test_and_cargo_learn_share_one_build() {
    let course = Checkout::fresh();
    let judge_in = |command: &str| {
        let messages = course.expect(&format!("{command} --message-format json"), 0, "");
        let mut messages = messages.lines().filter_map(|line| jzon::parse(line).ok());
        messages.find(|message| message["target"]["name"] == "judge").unwrap()["filenames"].dump()
    };
    assert_eq!(judge_in("test --no-run"), judge_in("build --package learn"));
}

#[test]
fn cargo_learn_works_from_any_folder() {
    let course = Checkout::fresh();
    course.answer("flood_fill", course.solution("flood_fill"));
    for folder in ["tests/exercises/src/bin", "book/tool", "snapshots"] {
        expect(course.cargo(folder, "learn check flood_fill.rs"), 0, "passed");
    }
}

#[test]
fn what_an_editor_does_to_a_starter_does_not_start_it() {
    let course = Checkout::fresh();
    let edits: [fn(String) -> Vec<u8>; 5] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace("\nfn ", "\n/* a /* nested */ note */ /** more */\nfn ").into(),
        |text| ("\u{feff}".to_owned() + &text).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        // A comment in GBK, as Notepad saves it on a Chinese Windows.
        |text| [text.as_bytes(), b"// \xC3\xD4\xB9\xAC\n"].concat(),
        |text| {
            let (imports, rest): (Vec<_>, _) = text.lines().partition(|it| it.starts_with("use "));
            Vec::from_iter(rest.into_iter().chain(imports.into_iter().rev())).join("\n").into()
        },
    ];
    let starters = Vec::from_iter(EXERCISES.iter().map(|it| (it.name, course.read(&it.file()))));
    for edit in edits {
        starters.iter().for_each(|(name, text)| course.answer(name, edit(text.clone())));
        course.expect("test --test exercises", 0, "0 passed; 0 failed");
        course.answer("flood_fill", edit(course.solution("flood_fill")));
        course.expect("learn check flood_fill", 0, "passed");
    }
}

#[test]
fn a_broken_exercise_fails_alone_and_is_kept_on_reset() {
    let mut course = Checkout::fresh();
    course.environment.push(("INSTA_UPDATE", "always".to_owned()));
    course.answer("flood_fill", "fn broken(");
    course.answer("stack_search", course.solution("stack_search"));
    course.expect("test --test exercises", 101, "1 passed; 1 failed");
    course.expect("test --test exercises stack_search", 0, "1 of ");
    course.expect("learn check flood_fill", 1, "unclosed delimiter");
    course.expect("learn reset flood_fill", 0, "saved/flood_fill-1.rs");
    assert_eq!(course.read("tests/exercises/saved/flood_fill-1.rs"), "fn broken(");
    course.expect("learn check flood_fill", 1, "not started");
}

#[test]
fn the_compiler_decides_whether_a_search_is_borrowed() {
    let course = Checkout::fresh();
    let own = course.solution("stack_search");
    let mentions = "use mazebook::chapters::dfs::search as theirs; /* dfs::search(maze, ()) */
        #[test] fn agrees() { theirs(&mazebook::maze::samples::song(), ()); }\n";
    course.answer("stack_search", own + mentions);
    course.expect("learn check stack_search", 0, "passed");
    for (import, call) in [
        ("chapters::dfs::*", "search(&case.maze(), ())"),
        ("chapters::dfs::search as mine", "mine(&case.maze(), ())"),
        ("course::Algorithm", "Algorithm::Dfs.run(&case.maze(), 0, ())"),
    ] {
        let source = format!("use mazebook::{import};\nharness::judge!(|case, _| {call});\n");
        course.answer("stack_search", source);
        course.expect("learn check stack_search", 1, "write your own");
    }
}

#[test]
fn a_main_of_ones_own_never_runs_and_nothing_is_left_behind() {
    let course = Checkout::fresh();
    course.write("target/learn/scratch/of-a-killed-judge/exercise", "");
    let evidence = course.root.join("target/learn/it-ran");
    let main = format!("fn main() {{ std::fs::write({evidence:?}, \"\").unwrap(); }}");
    let solution = course.solution("flood_fill");
    for source in [main.clone(), format!("mod mine {{ {solution} }} use mine::SOLVER; {main}")] {
        course.answer("flood_fill", source);
        course.expect("learn check flood_fill", 1, "`harness::judge!` line");
    }
    assert!(!evidence.exists());
    assert_eq!(fs::read_dir(course.root.join("target/learn/scratch")).unwrap().count(), 0);
}

#[test]
fn errors_that_come_late_in_compiling_are_the_learners_too() {
    let course = Checkout::fresh();
    for (statement, error) in [
        ("let _ = [1, 2][2];", "out of bounds"),
        (r#"unsafe extern "C" { safe fn nowhere(); } nowhere();"#, "nowhere"),
    ] {
        let start = "let mut trail";
        let source = course.solution("stack_search").replace(start, &[statement, start].concat());
        course.answer("stack_search", source);
        assert!(course.expect("learn check stack_search", 1, error).contains("does not compile"));
    }
}

#[test]
fn a_module_in_another_file_is_refused_plainly() {
    let course = Checkout::fresh();
    course.answer("flood_fill", course.solution("flood_fill") + "mod helpers;");
    course.expect("learn check flood_fill", 1, "this one file");
}

#[test]
fn a_failure_is_replayed_and_graded() {
    let course = Checkout::fresh();
    course.answer("queue_search", course.solution("queue_search").replace("pop_front", "pop_back"));
    course.expect("learn replay queue_search", 0, "queue_search.html");
    assert!(course.read("target/learn/queue_search.html").contains("pop_back"));
    course.expect("learn grade . --seed 7 --json", 0, r#""mistake": "wrong-end""#);
    course.expect("learn grade book", 2, "no exercise files");
}

#[test]
fn the_printed_solutions_finish_the_course() {
    let course = Checkout::fresh();
    assert_eq!(course.expect("learn solution flood_fill", 0, ""), course.solution("flood_fill"));
    course.solve_all();
    let printed = course.expect("test", 0, "");
    assert!(printed.trim_end().ends_with("That is all of them. Well done!"), "{printed}");
}
