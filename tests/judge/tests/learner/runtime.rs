//! The shared library that exercises are linked against saves time, and changes no verdict.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::PathBuf;

use crate::checkout::Checkout;

/// The runtimes that the judge has kept.
fn runtimes(course: &Checkout) -> Vec<PathBuf> {
    let folders = fs::read_dir(course.root.join("target/learn/toolchain/runtime")).unwrap();
    let name = format!("{DLL_PREFIX}mazebook_runtime{DLL_SUFFIX}");
    folders.map(|folder| folder.unwrap().path().join(&name)).filter(|it| it.exists()).collect()
}

/// A right answer passes, and one fails that has the standard library allocate too much.
fn judges_rightly(course: &Checkout) {
    let (solution, start) = (course.solution("stack_search"), "let mut trail");
    let hoard = r#"let _text = "x".repeat(300 << 20);"#;
    course.answer("stack_search", solution.replace(start, &[hoard, start].concat()));
    course.expect("learn check stack_search", 1, "more memory");
    course.answer("stack_search", solution);
    course.expect("learn check stack_search", 0, "passed");
}

/// Nothing else would tell, since the judge does without one in silence.
#[test]
fn an_exercise_holds_little_but_its_own_code() {
    let course = Checkout::fresh();
    let weigh =
        r#"println!("{} bytes", std::env::current_exe().unwrap().metadata().unwrap().len());"#;
    let start = "let mut trail";
    course.answer(
        "stack_search",
        course.solution("stack_search").replace(start, &[weigh, start].concat()),
    );
    let printed = course.expect("learn run stack_search", 0, " bytes");
    let bytes = printed.lines().find_map(|line| line.strip_suffix(" bytes")?.parse().ok());
    assert!(bytes.is_some_and(|bytes: usize| bytes < 150_000), "it was linked whole: {printed}");
}

#[test]
fn one_is_kept_and_made_again_if_it_is_damaged_or_out_of_date() {
    let course = Checkout::fresh();
    judges_rightly(&course);
    let first = runtimes(&course);
    assert_eq!(first.len(), 1);
    fs::write(&first[0], "damaged").unwrap();
    judges_rightly(&course);
    course.write("src/chapters/dfs.rs", course.read("src/chapters/dfs.rs") + "// An edit.\n");
    judges_rightly(&course);
    assert!(runtimes(&course).len() == 1 && runtimes(&course) != first);
}

#[test]
#[cfg(unix)]
fn one_may_be_lost_while_watch_runs() {
    let course = Checkout::fresh();
    let mut watch = course.watch();
    for folder in fs::read_dir(course.root.join("target/learn/scratch")).unwrap() {
        let name = runtimes(&course)[0].file_name().unwrap().to_owned();
        _ = fs::remove_file(folder.unwrap().path().join(name));
    }
    course.answer("flood_fill", course.solution("flood_fill"));
    assert_eq!(watch.line_with(":"), "flood_fill: passed");
}

/// A checkout whose rustc runs the script `instead` when its arguments have `word` in them.
#[cfg(unix)]
fn with_rustc(word: &str, instead: &str) -> Checkout {
    use std::os::unix::fs::PermissionsExt;

    let mut course = Checkout::fresh();
    let rustc = course.root.join("target/faulty/rustc");
    let cases = format!(r#"*{word}*) {instead} ;; *) exec rustc "$@" ;;"#);
    course.write("target/faulty/rustc", format!("#!/bin/sh\ncase \"$*\" in {cases} esac"));
    fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
    course.environment.push(("RUSTC", rustc.display().to_string()));
    course
}

/// As on musl, or if rustc stops taking the standard library from where it is told to.
#[test]
#[cfg(unix)]
fn a_toolchain_may_be_unable_to_make_one() {
    for (word, instead) in [("--crate-type=dylib", "exit 0"), ("--extern=std", "exit 1")] {
        let course = with_rustc(word, instead);
        judges_rightly(&course);
        assert!(runtimes(&course).is_empty());
    }
}

#[test]
#[cfg(unix)]
fn a_linker_may_refuse_it_for_an_exercise_alone() {
    let course = with_rustc("judged*--extern=mazebook_runtime", r#"rustc "$@" -Clinker=false"#);
    judges_rightly(&course);
    assert_eq!(runtimes(&course).len(), 1);
}
