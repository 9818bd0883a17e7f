//! The book invites its readers to break the chapters, which must change no verdict.

use mazebook::course::Algorithm;

use crate::checkout::Checkout;

fn damage(course: &Checkout, chapter: &str, old: &str, new: &str) {
    let file = format!("src/chapters/{chapter}.rs");
    let source = course.read(&file);
    assert!(source.contains(old), "{file} lacks {old}");
    course.write(&file, source.replace(old, new));
}

#[test]
fn broken_searches_fail_no_right_answer_and_a_broken_verb_is_no_verdict() {
    let course = Checkout::fresh();
    course.solve_all();
    damage(&course, "bfs", "queue.push_back(next);", "");
    damage(&course, "dfs", "stack.push(next);", "");
    damage(&course, "labyrinth/mod", "laby.backtrack(here);", "return None;");
    damage(&course, "dijkstra", "heap.push(", "drop(");
    let searches = ["stack_search", "labyrinth_search", "queue_search", "guided_search"];
    let others = ["forward_path", "erase_dead_ends", "ring_buffer", "both_ends", "fool_astar"];
    for name in searches.into_iter().chain(others).chain(["worst_case"]) {
        course.expect(&format!("learn check {name}"), 0, "right on all");
    }
    course.answer("queue_search", course.solution("queue_search").replace("pop_front", "pop_back"));
    course.expect("learn check queue_search", 1, "Mistake");
    // Its task offers `Levels`, which runs the chapter's BFS.
    course.expect("learn check count_paths", 2, "git diff src/chapters");
}

/// Not among a learner's tests, since the page on snapshot diffs has them edit chapter 1.
#[test]
fn the_listings_of_chapters_1_and_3_differ_by_the_container_alone() {
    let listing = |search: Algorithm| search.lesson().listing().lines.join("\n");
    let with_a_queue = listing(Algorithm::Dfs)
        .replace("stack = vec![trail.start()?]", "queue = VecDeque::from([trail.start()?])")
        .replace("stack.pop", "queue.pop_front")
        .replace("stack.push", "queue.push_back");
    assert_eq!(with_a_queue, listing(Algorithm::Bfs));
}
