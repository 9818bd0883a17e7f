//! The book invites its readers to break the chapters, which must change no verdict.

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
