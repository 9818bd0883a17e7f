//! What the page on snapshot diffs tells its reader to do, and says that they will see.

use std::collections::BTreeSet;

use mazebook::words::Language;

use crate::checkout::Checkout;

const DFS: &str = "src/chapters/dfs.rs";

/// What stands in `text` after each `open`, as far as the next `close`.
fn between<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).filter_map(move |rest| Some(rest.split_once(close)?.0))
}

/// The numbered lines of a diff.
fn diff_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| line.contains('│')).map(str::trim_end)
}

#[test]
fn the_experiment_shows_the_pages_diff_and_fails_just_the_tests_that_it_names() {
    Language::all().for_each(experiment);
}

/// Follows the page of one edition, in a terminal that speaks its language.
fn experiment(language: Language) {
    let mut course = Checkout::fresh();
    course.environment = vec![(Language::SETTING, language.code().to_owned())];
    let page = course.read(&format!("book/{}/snapshots.md", language.code())).replace("\r\n", "\n");
    let order = between(&page, "```rust\n", "\n```").next().unwrap();
    course.write(DFS, course.read(DFS).replace("Direction::STRAIGHT", order));

    let command = between(&page, "```sh\ncargo ", "\n```").next().unwrap();
    let printed = course.expect(command, 101, "1 failed");
    let shown = course.read("snapshots/dfs/diff_if_down_came_first.snap");
    assert_eq!(Vec::from_iter(diff_lines(&printed)), Vec::from_iter(diff_lines(&shown)));

    let printed = course.expect("test --no-fail-fast", 101, "FAILED");
    let failed =
        printed.lines().filter_map(|line| line.strip_prefix("test ")?.strip_suffix(" ... FAILED"));
    assert_eq!(BTreeSet::from_iter(failed), BTreeSet::from_iter(between(&page, "\n| `", "`")));
}

#[test]
fn comments_added_to_a_chapter_fail_no_test() {
    let course = Checkout::fresh();
    let source = course.read(DFS);
    let annotated = source.replace("    while let", "    // A note.\n    while let");
    assert_ne!(annotated, source);
    course.write(DFS, annotated.replace("use std::fmt;", "// Another.\nuse std::fmt;"));
    course.expect("test", 0, "test frames::dfs_on_songs_maze ... ok");
}
