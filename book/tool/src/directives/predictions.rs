//! A run's questions, as `theme/predict.js` asks and marks them.

use std::collections::BTreeMap;

use mazebook::replay::Scene;
use mazebook::words::{Language, Text};
use mazebook::{Point, say};
use serde_json::{Value, json};

use super::reasons::{self, Miss};
use super::turns::Turn;

/// When a question is asked and answered, and the reply to a click on any cell.
pub fn to_json(turn: &Turn, language: Language) -> Value {
    question(&turn.asked, turn.answered, &reasons::prompt(turn), |cell| reply(turn, cell), language)
}

/// The same for any question that is `asked` in one scene and `answered` at a later position.
pub fn question(
    asked: &Scene,
    answered: usize,
    prompt: &Text,
    reply: impl Fn(Point) -> (&'static str, Text),
    language: Language,
) -> Value {
    let mut replies = BTreeMap::<_, Vec<_>>::new();
    for cell in asked.run.maze().open().points() {
        let (verdict, text) = reply(cell);
        replies
            .entry((verdict, text.in_language(language)))
            .or_default()
            .push([cell.row, cell.col]);
    }
    let reply =
        |((verdict, text), cells)| json!({ "verdict": verdict, "text": text, "cells": cells });
    json!({
        "before": asked.position,
        "after": answered,
        "prompt": prompt.in_language(language),
        "replies": Vec::from_iter(replies.into_iter().map(reply)),
    })
}

fn reply(turn: &Turn, cell: Point) -> (&'static str, Text) {
    let because = reasons::because(turn);
    if turn.right.contains(&cell) {
        return ("right", say!("reply.right", because));
    }
    match reasons::miss(turn, cell) {
        Miss::Fair(miss) => ("fair", say!("reply.fair", miss, because)),
        Miss::Wrong(miss) => ("wrong", say!("reply.wrong", miss, because)),
    }
}

#[cfg(test)]
mod tests {
    use mazebook::replay::Run;

    use super::*;
    use crate::directives::steppers::{self, telling};

    /// The predictions of the book's chapters.
    const ASKED: [(&str, &str); 17] = [
        ("dfs", "song"),
        ("labyrinth", "alcove"),
        ("bfs", "song"),
        ("both-ends", "song"),
        ("random", "alcove"),
        ("count", "streets"),
        ("dijkstra", "hill+climb"),
        ("heap-push", "2,7,3,9,5,8,1,4,10,6"),
        ("heap-pop", "1,3,2,7,4,10,9,11,8,6,5"),
        ("astar", "field"),
        ("greedy", "lure"),
        ("queens", "room-4"),
        ("making", "room-9"),
        ("kruskal", "room-9"),
        ("fast", "cove"),
        ("dark", "cellar"),
        ("jump", "yard+8"),
    ];

    fn record(lesson: &str, maze: &str) -> Run {
        steppers::record(lesson, maze).unwrap()
    }

    fn said(turn: &Turn, row: usize, col: usize) -> String {
        reply(turn, Point::new(row, col)).1.in_language(Language::English)
    }

    #[test]
    fn no_question_outlines_its_answer() {
        for (lesson, maze) in ASKED {
            let run = record(lesson, maze);
            let turns = telling(&run);
            assert!(turns.len() >= 3, "{lesson}");
            for turn in turns {
                assert!(turn.asked.focus().iter().all(|it| !turn.right.contains(it)), "{lesson}");
                // A sentence that is missing panics.
                Language::all().for_each(|language| _ = to_json(&turn, language));
            }
        }
    }

    #[test]
    fn chapter_1_asks_about_the_fork_and_the_jump_from_the_dead_end() {
        let run = record("dfs", "song");
        let turns = telling(&run);
        assert_eq!((turns[0].here(), turns[0].next()), (Point::new(2, 0), Point::new(3, 0)));
        assert!(said(&turns[0], 2, 1).contains("(3, 0) was pushed last"));
        assert_eq!((turns[1].here(), turns[1].next()), (Point::new(4, 2), Point::new(2, 1)));
        assert!(said(&turns[1], 4, 1).contains("has had its turn. (4, 2) is a dead end"));
    }

    #[test]
    fn chapter_7_marks_by_the_rule_that_it_states() {
        let run = record("astar", "field");
        for turn in telling(&run) {
            let rank = |it: &&mazebook::replay::Waiting| {
                (it.cost.unwrap() + it.estimate.unwrap(), it.estimate, it.cell.row, it.cell.col)
            };
            let first = turn.asked.waiting.iter().filter(|it| !it.is_stale).min_by_key(rank);
            let cells = turn.asked.frame.cells.points();
            let accepted = Vec::from_iter(cells.filter(|&cell| reply(&turn, cell).0 != "wrong"));
            assert_eq!(accepted, [first.unwrap().cell]);
        }
    }

    #[test]
    fn each_search_that_retreats_is_asked_about_a_dead_end() {
        let retreats = ["dfs", "labyrinth", "random", "queens", "making"];
        for (lesson, maze) in ASKED.into_iter().filter(|(lesson, _)| retreats.contains(lesson)) {
            assert!(telling(&record(lesson, maze)).iter().any(Turn::leaves_dead_end), "{lesson}");
        }
    }

    #[test]
    fn chapter_4_parts_from_chapter_2_at_the_first_fork() {
        let first = |lesson| telling(&record(lesson, "alcove"))[0].next();
        assert_ne!(first("random"), first("labyrinth"));
    }

    #[test]
    fn any_way_that_the_dice_could_have_gone_is_accepted() {
        let run = record("random", "alcove");
        let first = &telling(&run)[0];
        let mut verdicts = [(1, 2), (2, 1)].map(|(row, col)| reply(first, Point::new(row, col)).0);
        verdicts.sort();
        assert_eq!(verdicts, ["fair", "right"]);
        assert!(said(first, 1, 3).contains("not beside (1, 1)"));
    }

    #[test]
    fn a_diagonal_jump_lands_where_its_branch_sets_out() {
        let run = record("jump", "yard+8");
        let first = &telling(&run)[0];
        assert_eq!(first.next(), Point::new(4, 1));
        assert!(said(first, 4, 4).contains("A branch finds that cell"));
        assert!(said(first, 4, 1).contains("finds (4, 4)"));
    }

    #[test]
    fn a_wrong_place_in_the_heap_is_told_why() {
        let run = record("heap-pop", "1,3,2,7,4,10,9,11,8,6,5");
        let first = &telling(&run)[0];
        let at = |turn: &Turn, slot: usize| {
            reply(turn, turn.asked.waiting[slot].cell).1.in_language(Language::English)
        };
        assert!(at(first, 2).starts_with("✓ Right. 5 sinks"));
        assert!(at(first, 0).contains("still be out of order"));
        assert!(at(first, 1).contains("a greater child"));
        assert!(at(first, 6).contains("9 is not less than 5"));

        let run = record("heap-push", "2,7,3,9,5,8,1,4,10,6");
        let first = &telling(&run)[0];
        assert!(at(first, 1).starts_with("✓ Right. 5 rises"));
        assert!(at(first, 0).contains("2 is not greater than 5"));
        assert!(at(first, 3).contains("9 is not one"));
    }

    #[test]
    fn the_doors_that_a_merge_rules_out_are_never_dug() {
        let run = record("kruskal", "room-9");
        let end = run.scene(run.end());
        for door in telling(&run).iter().flat_map(|turn| &turn.right) {
            assert_eq!(end.frame.cells[*door].mark, mazebook::replay::Mark::Wall);
        }
    }

    #[test]
    fn a_wrong_square_names_the_queen_that_attacks_it() {
        let run = record("queens", "room-4");
        assert!(said(&telling(&run)[0], 1, 1).contains("The queen on (0, 0) attacks"));
    }
}
