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

/// A right answer passes, and one fails that has the standard library allocate without end.
fn judges_rightly(course: &Checkout) {
    let (solution, start) = (course.solution("stack_search"), "let mut trail");
    let hoard = r#"loop { std::mem::forget("x".repeat(1 << 20)) }"#;
    course.answer("stack_search", solution.replace(start, &[hoard, start].concat()));
    course.expect("learn check stack_search", 1, "more memory");
    course.answer("stack_search", solution);
    course.expect("learn check stack_search", 0, "passed");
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
fn one_that_is_lost_while_watch_runs_is_no_verdict() {
    let course = Checkout::fresh();
    let mut watch = course.watch();
    for folder in fs::read_dir(course.root.join("target/learn/scratch")).unwrap() {
        let name = runtimes(&course)[0].file_name().unwrap().to_owned();
        _ = fs::remove_file(folder.unwrap().path().join(name));
    }
    course.answer("flood_fill", course.solution("flood_fill"));
    assert!(watch.line_with(":").contains("your code is not at fault"));
}

/// As on musl.
#[test]
#[cfg(unix)]
fn a_system_may_have_no_shared_libraries() {
    use std::os::unix::fs::PermissionsExt;

    let mut course = Checkout::fresh();
    let rustc = course.root.join("target/faulty/rustc");
    let script = "#!/bin/sh\ncase \"$*\" in *--crate-type=dylib*) ;; *) exec rustc \"$@\" ;; esac";
    course.write("target/faulty/rustc", script);
    fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
    course.environment.push(("RUSTC", rustc.display().to_string()));
    judges_rightly(&course);
    assert!(runtimes(&course).is_empty());
}
