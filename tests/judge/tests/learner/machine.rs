//! A fault of the machine is no verdict, and is forgotten once the machine has recovered.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::checkout::Checkout;

/// A rustc that runs the script `fault` in its place whenever the judge compiles an exercise.
/// The script can call `real`, and `wrap CODE` to have the program run some code as it starts.
const RUSTC: &str = r#"#!/bin/sh
case "$*" in *tests/exercises/src/bin*) ;; *) exec rustc "$@" ;; esac
# The judge is not to hear of the program before the fault has struck.
real() { rustc "$@" 2>messages || { cat messages >&2; return 1; }; }
wrap() {
  mv exercise real && printf '#!/bin/sh\n%s\nexec ./real "$@"\n' "$1" >exercise && chmod +x exercise
}
. "$(dirname "$0")/fault"
"#;

/// A checkout with one right answer in it, on a machine with this `fault`.
fn with_fault(fault: &str) -> Checkout {
    let mut course = Checkout::fresh();
    let rustc = course.root.join("target/faulty/rustc");
    course.write("target/faulty/rustc", RUSTC);
    course.write("target/faulty/fault", fault);
    fs::set_permissions(&rustc, Permissions::from_mode(0o755)).unwrap();
    course.environment.push(("RUSTC", rustc.display().to_string()));
    course.answer("flood_fill", course.solution("flood_fill"));
    course
}

#[test]
fn the_machines_faults_are_told_apart_and_not_remembered() {
    for (fault, advice) in [
        ("kill -9 $$", "the memory"),
        ("echo 'error: No space left on device' >&2; exit 1", "No space left"),
        (r#"real "$@" -Clinker=no-such-linker"#, "no-such-linker"),
        ("real tests/exercises/src/bin/*.rs --edition=2024 --error-format=json", "toolchain"),
        (r#"real "$@" && chmod -x exercise"#, "did not start"),
        (r#"real "$@" && wrap 'exit 1'"#, "did not start"),
        // It greets the judge, is given no cases, and is killed.
        (r#"real "$@" && wrap './real "$@" </dev/null; kill -9 $$'"#, "something else"),
    ] {
        let course = with_fault(fault);
        assert!(course.expect("learn check flood_fill", 2, advice).contains("There is no verdict"));
        course.expect("test --test exercises", 101, "There is no verdict");
        course.expect("learn grade --json", 2, "There is no verdict");
        course.write("target/faulty/fault", r#"real "$@""#);
        course.expect("learn", 0, "1 of ");
        course.expect("test --test exercises", 0, "1 passed");
    }
}

#[test]
fn a_fault_in_one_students_turn_is_no_grade_and_stops_no_other() {
    let course =
        with_fault(r#"grep -q unlucky tests/exercises/src/bin/* && kill -9 $$; real "$@""#);
    course.write("class/ann/flood_fill.rs", course.solution("flood_fill") + "// unlucky");
    course.write("class/bo/flood_fill.rs", course.solution("flood_fill"));
    let printed = course.expect("learn grade class --class --json", 2, "1 answer has no verdict");
    assert!(printed.contains(r#""status": null"#) && printed.contains(r#""passed": 1"#));
    assert!(!printed.contains(r#""failed""#), "{printed}");
}

#[test]
fn a_slow_start_is_waited_for() {
    with_fault(r#"real "$@" && wrap 'sleep 4'"#).expect("learn check flood_fill", 0, "passed");
}

#[test]
fn a_program_that_is_ended_once_with_no_signal_runs_again() {
    let once = r#"real "$@" && wrap 'mkdir once 2>/dev/null && exec ./real "$@" </dev/null'"#;
    with_fault(once).expect("learn check flood_fill", 0, "passed");
}

#[test]
fn a_folder_that_cannot_be_written_is_no_verdict() {
    let course = Checkout::fresh();
    course.answer("flood_fill", course.solution("flood_fill"));
    course.write("target/learn/scratch.lock/in-the-way", "");
    course.expect("learn check flood_fill", 2, "cannot write");
}
