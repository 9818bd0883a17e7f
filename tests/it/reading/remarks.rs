//! What stands round a grid: titles, sizes, labels, ends and footers.

use super::accepted::{SMALL, same};
use super::{options, read};

#[test]
fn titles_are_passed_over() {
    let titles =
        ["Maze 1", "Maze 101", "实验3", "第1题", "迷宫", "Lab 3 (2024)", "Maze [1]", "A* demo"];
    let more = [
        "-----\n-----",
        "*****\n* A maze *\n*****",
        "Q3:?",
        "===",
        "# my maze",
        "Case #1:",
        "Größe",
        "Find the exit in this 2 x 3 maze",
        "Starter maze 2x3",
        "Source: CS 106, 2019",
        "Ex 3.2",
        "Page",
        "Bob's 2x3",
        "迷宫（0，1）",
    ];
    for title in titles.iter().chain(&more) {
        for grid in [SMALL, "010\n000", "0 1 0\n0 0 0", "2 3\n010\n000", "[[0,1,0],[0,0,0]]"] {
            same(SMALL, "", &[&format!("{title}\n{grid}"), &format!("\n{title}\n\n{grid}\n")]);
        }
    }
    same("S..G", "", &["Q3 1\n0000", "Q1\n0000", "x5\n0000"]);
    same(SMALL, "", &["# level 1\n# by me\nS#.\n..G"]);
    same("S.\n.G", "", &["Level: 10\n00\n00"]);
    same("S.....G", "", &["Maze 1010\n0000000", "Saved 2010-01-01 10:10\n0 0 0 0 0 0 0"]);
    same(SMALL, "", &["```text\n010\n000\n```\n", "010\n000\n\x1a", "2 3\nA maze\n010\n000"]);
    same(SMALL, "", &["maze = \"\"\"\nS#.\n..G\n\"\"\"", "Restart 1 2\n010\n000"]);
}

#[test]
fn there_may_be_a_thousand_titles() {
    let below = |titles| read(&("Maze\n".repeat(titles) + SMALL), "");
    assert!(below(1000).is_ok() && below(1001).is_err());
}

#[test]
fn a_size_line_may_have_either_order() {
    for size in ["2 3", "3 2", "2x3", "2 × 3", "2*3", "2,3,", "Laby Size = 3 x 2"] {
        same(SMALL, "", &[&format!("{size}\n010\n000"), &format!("{size}\nS#\n  G")]);
    }
    same(SMALL, "", &["1\n2 3\n0 1 0\n0 0 0", "1\n\n3 2\nS#.\n..G"]);
    same("S#\n..\n.G", "", &["1\n3 2\n0 1\n0 0\n0 0", "1\n3 2\nS#\n\n G"]);
    same("S.\n.G", "", &["2\n00\n00", "2 2\n0 0\n0 0", "Laby Size = 2\n0 0\n0 0"]);
    let ten = format!("S.........\n{}.........G", "..........\n".repeat(8));
    for row in ["0000000000\n", "0 0 0 0 0 0 0 0 0 0\n"] {
        same(
            &ten,
            "",
            &["10 10\n", "10\n", ""]
                .map(|size| size.to_owned() + &row.repeat(10))
                .each_ref()
                .map(|it| &**it),
        );
    }
    let narrow = format!("S.\n{}.G", "..\n".repeat(8));
    same(&narrow, "", &[&format!("10 2\n{}", "0 0\n".repeat(10))]);
}

#[test]
fn a_first_row_of_two_numbers_is_a_size_only_if_it_must_be() {
    same("1 x 2\nS2 G0", "--weights enter", &["2 0", "1 x 2\n2 0"]);
    same("##\nSG", "--start 1,0", &["1 1\n0 0", "11\n00"]);
    same("Laby Size = 1 x 1\nStart = (0, 0)\nGoal = (0, 0)\n.", "", &["1 1\n0", "0", "1\n."]);
    same("2 x 2\nS2  2\n 1 G1", "--weights enter", &["2 2\n1 1", "2 x 2\n2 2\n1 1", "22\n11"]);
}

#[test]
fn what_stands_round_the_grid_is_left_out() {
    let footers = ["Made by hand", "\n# is a wall\n(1, 2)", "---", "Path: (0,0) (1,0) (1,1)"];
    same(SMALL, "", &footers.map(|it| format!("2\n3\nS#.\n..G\n{it}")).each_ref().map(|it| &**it));
    same(
        SMALL,
        "",
        &["2 3 9\n0 0\n1 2\nS#.\n..G", "010\n000\n2 x 3", "S,#,\n,,G", "S\t#\t\n\t\tG"],
    );
    let tables =
        [",0,1,2\n0,0,1,0\n1,0,0,0", "id,1,2,3\n1,0,1,0\n2,0,0,0", "c0,c1,c2\n0,1,0\n0,0,0"];
    same(SMALL, "", &tables);
    same("S#..\n.#.#\n...G", "", &["4,3,,\n,M,,\n,M,,M\n,,,G"]);
    same("S...G", "", &["0,1,2,3,4\n0,0,0,0,0"]);
    same("S1  2  3\n 4  5 G6", "--weights enter", &["1,2,3\n4,5,6", ",0,1,2\n0,1,2,3\n1,4,5,6"]);
}

#[test]
fn packed_rows_may_have_labels() {
    same(
        "S#.\n...\n#.G",
        "",
        &["  012\n0 S#.\n1 ...\n2 #.G", "1 S#.\n2 ...\n3 #.G", "012\nS#.\n...\n#.G"],
    );
    let rows = String::from_iter((1..11).map(|row| format!("{row:<2} # #\n")));
    same(&format!("#S#\n{}#G#", "#.#\n".repeat(8)), "", &[&rows]);
}

#[test]
fn ends_in_a_title_or_a_footer_are_not_ignored() {
    for remark in [
        "from (0,0) to (0,2)",
        "from 0,0 to 0,2",
        "Route: [0, 0] -> [0, 2]",
        "从（0，0）走到（0，2）",
        "Mouse (0, 0)\nCheese (0, 2)",
        "G: 0 2\nS: 0 0",
        "起点：第0行第0列\n终点：第0行第2列",
        "Start position: 0 0\nEnd position: 0 2",
        "Start at row 0, column 0\nExit at row 0, column 2",
        "S = (0, 0)\nE = (0, 2)",
    ] {
        for grid in ["0 1 0\n0 1 0\n0 0 0", ".#....\n.#....\n......"] {
            for text in [format!("{remark}\n{grid}"), format!("{grid}\n{remark}")] {
                let error = read(&text, "").expect_err(&text);
                let first = error.choices.first().map(|choice| &choice.options);
                assert_eq!(first, Some(&options("--start 0,0 --goal 0,2")), "{text}\n{error}");
            }
        }
    }
}

#[test]
fn ends_that_can_only_be_the_corners_are_no_question() {
    same(SMALL, "", &["From (0,0) to (1,2)\n010\n000", "2 3\n010\n000\n1 1 3 2"]);
    same(SMALL, "", &["Made May 1, 2020\nSeen May 3, 2020\n010\n000"]);
}

#[test]
fn a_size_that_is_spelled_like_a_row_is_found_above_a_footer() {
    same("S.\n#.\n#G", "", &["2 3\n0 0\n1 0\n1 0\nThe end"]);
}

#[test]
fn rows_of_letters_are_no_title() {
    same(
        "S..\n...\n#..\n.#.\n#.G",
        "--wall 墙 --start 起 --goal 终",
        &["起路路\n路路路\n墙路路\n路墙路\n墙路终"],
    );
    let error = read("起路路\n路路路\n墙路路\n路墙路\n墙路终", "").unwrap_err();
    assert_eq!(error.legend.iter().map(|symbol| symbol.count).sum::<usize>(), 15);
    same("#####\n#S#.#\n#.#.#\n#..G#\n#####", "", &["WWWWW \nWSWPW \nWPWPW \nWPPGW \nWWWWW "]);
}
