//! Files that are wrong or ambiguous, and what is said about each.

use std::fmt::Write;

use mazebook::words::Language;

use super::read;
use crate::snapshot::snapshot;

/// Pins each text, with its flags, above the message that refuses it.
#[track_caller]
fn refused(name: &str, cases: &[(&str, &str)]) {
    let mut page = String::new();
    for (text, flags) in cases {
        let outcome =
            read(text, flags).and_then(|it| it.check_ends().map(|()| it.maze.to_string()));
        let error = outcome.expect_err(text);
        for line in text.lines().chain(flags.lines()) {
            writeln!(page, "  | {}", line.replace(char::is_control, "?")).unwrap();
        }
        writeln!(page, "{error}").unwrap();
        for choice in &error.choices {
            writeln!(page, "  - {}", choice.label.in_language(Language::English)).unwrap();
        }
        page.push('\n');
    }
    snapshot!("reading", name, &page);
}

/// Checks that `text` is refused with a message that holds `cause`.
#[track_caller]
pub fn refused_for(cause: &str, text: &str) {
    let error = read(text, "").expect_err(text).to_string();
    assert!(error.contains(cause), "{text}\n{error}");
}

#[test]
fn cells() {
    refused(
        "refused_cells",
        &[
            ("S#.\n.q.\n..G", ""),
            ("0 0 1\n0 0\n1 0 0", ""),
            ("0 0 1\n0 0 1 1", ""),
            ("S..\n..G.", ""),
            ("", ""),
            ("Just some words", ""),
            ("S.1\n..G", ""),
            ("0.0\n000", ""),
            ("000\n0 0", ""),
            ("0,,1\n0,1,0", ""),
            ("0 10\n0 0\n0 0", ""),
            ("0 01\n0 0\n0 0", ""),
            ("S,#,..\n.,.,G", ""),
            ("S..\n.墙G", ""),
            ("S.\x07\n..G", ""),
            ("S.\u{fffd}\n..G", ""),
            ("SX  \n q G\n    ", "--wall X"),
            ("S#X\n..G", "--wall X"),
            ("1 2 65536\n1 1 1", "--weights enter"),
            ("1 2 -1\n1 1 1", "--weights enter"),
            ("1 2 .5\n1 1 1", "--weights enter"),
            ("1 2 1.5\n1 1 1", "--weights enter"),
            ("S23\n123", "--weights climb"),
            (" S#\n #G", ""),
            (",S,#\n,#,#\n,G,#", ""),
            (",0,1\n0,0,", ""),
            ("3 3\n0 0 0\n0 1 0\n0 0 0\n1 1 3 2", ""),
            ("0 0\n0 2\n0 0", ""),
            ("PK\x03\x04\x14\0", ""),
        ],
    );
}

#[test]
fn legends_in_doubt() {
    let inverted = "0000000\n0111110\n0100010\n0111110\n0000000";
    refused(
        "refused_legends",
        &[
            ("**X*\nX*X*\nX***", ""),
            ("#####\n#S.*#\n#####", ""),
            ("#####\n#S**#\n#..G#\n#####", ""),
            ("2 0 1\n0 0 1\n1 0 0", ""),
            ("1 1 9\n9 1 1\n9 9 1", ""),
            ("1 -1 1\n1 1 -1\n-1 1 1", ""),
            ("1 -1 4\n3 1 -1", "--weights enter"),
            (inverted, ""),
            ("..#..\n..*..\n.u#..", ""),
            ("0|1|0\n0|0|0", ""),
            ("#oo-o\no-o-o\no-oo$", ""),
            (" 000\n0  0\n000 ", ""),
            ("1 2 1 1\n0 1 0 1\n0 1 3 0", ""),
            ("444444\n421014\n410104\n411134\n444444", ""),
        ],
    );
}

#[test]
fn files_that_can_mean_two_things() {
    refused(
        "refused_doubts",
        &[
            ("0 1 0\n0 0 0\n\n0 0 1\n1 0 0", ""),
            ("####\n#S.#\n####\n\n####\n#.G#\n####", ""),
            ("S#.\n..G\nSolution:\n.#.\n...", ""),
            ("0,1,2,3\n1,1,5,1\n1,9,1,1", "--weights enter"),
            ("S#G\n.#.\n\n...\n...\n...", ""),
            ("0;1;0;\n0;0;0;", ""),
            ("0\t\t1\t0\n0\t\t0\t0", ""),
            ("0,NaN,0\n0,1,0", ""),
            ("1,2,3\n0,1,0\n0,0,0", ""),
            ("3 4\n1 0\n2 2\n....\n....\n....", ""),
            ("type octile\nheight 1\nwidth 3\nmap\nWW.", "--start 0,0 --goal 0,2"),
        ],
    );
}

#[test]
fn a_row_that_may_have_been_trimmed_is_not_dropped() {
    for text in [
        "#####\n#S#G#\n\n#####",
        "#######\n#S#G# #\n   \n# # # #\n#######",
        "#####\n\n#S#G#\n\n\n\n#####",
        "S\t#\t\t#\n\n\t\t#\tG",
        "#\t#\t#\t#\t#\n#\tS\t#\tG\t#\n\n#\t#\t#\t#\t#",
    ] {
        refused_for("floor whose spaces were trimmed", text);
    }
}

#[test]
fn without_side_walls_no_row_or_column_is_guessed() {
    for (text, cause) in [
        ("5 5\nS   *\n     \n     \n     \n    E\n\nThe end", "`*` is not a wall"),
        ("S   *\n#   \n  # G", "`*` is not a wall"),
        ("   # \n\n### #\n\n#  # \n\n     \n", "could be a margin or floor"),
        ("4 3\n   ,\n\n ##,\n\n  #,\n\n   ,", "could be a margin or floor"),
        ("S   # #\n# #   #\n  #    \n    # G", "gaps between cells or floor"),
        ("S;_,\n_;_,\n_;_,\n_;G,", "no telling what `_`"),
        ("S____ \n____G ", "no telling what `_`"),
        ("S F F \nF F G ", "no telling what `F`"),
        ("5 4\nS # \n\n  #\n\n\n\n#\n\n   G", "this reads as a size"),
    ] {
        refused_for(cause, text);
    }
}

#[test]
fn a_first_row_with_a_typo_is_no_title() {
    refused(
        "refused_first_rows",
        &[
            ("0 l 0\n0 0 0", ""),
            ("0 lll 0\n0 0 0", ""),
            ("O 1 O O\n0 0 0 0", ""),
            ("Title\nq.\n..", ""),
            ("#abc####\n#S....G#", ""),
            ("about 0;1;0;0\n0;0;0;0", ""),
            ("unknown 1 0 0 0\n0 0 0 0 0", ""),
            ("O1OOO\n00000", ""),
            ("#x xx\n#S.G#", ""),
            ("Some words\nXXXX\nXOOX", ""),
            ("0q00\n000\n000", ""),
            ("S墙墙.\n...G", ""),
            ("99999\n11111", ""),
            ("0 0\n0 0 0\n0 0 0", ""),
            ("maze = \"\"\"S#.\n...\n..G\"\"\"", ""),
        ],
    );
}

#[test]
fn sizes() {
    refused(
        "refused_sizes",
        &[
            ("3 3\n010\n000", ""),
            ("2\n010\n000", ""),
            ("3 6\n#####\n#S G#\n#####", ""),
            ("2 2\n1 1\n1 1", "--weights enter"),
            ("1\n0", ""),
            ("2 3", ""),
            ("10 10", ""),
            ("2\n2 3\n010\n000", ""),
            ("3 3\n. .\n. .", ""),
            ("Laby Size = 2", ""),
            ("10001 10000\n010\n000", ""),
            ("99999999999999999999999 2\n010\n000", ""),
            ("20000 20000", ""),
            ("type octile\nheight 3\nwidth 2\nmap\n...\n...", ""),
            ("type octile\nheight 2\nmap\n...\n...", ""),
            ("type octile\nheight 1\nwidth 1\nmap", ""),
        ],
    );
}

#[test]
fn source_code() {
    refused(
        "refused_source",
        &[
            ("int maze[3][2] = {{0,1,0},{0,0,0}};", ""),
            ("int maze[2][3] = {0,1,0,0,0};", ""),
            ("int maze[R][C] = {0,1,0,0,0,0};", ""),
            ("[[0,1,0],\n [0,q,0]]", ""),
            ("[[0,1,0], S,0,0, [0,0,0]]", ""),
            ("[['S','.'], '#','#', ['.','G']]", ""),
            ("[[0,1,0], 0,0,0], [0,0,0]]", ""),
            ("[[0,1,0, [0,0,0], [0,0,0]]", ""),
            ("[[0,1,0], [0,0,0], [0,0,0", ""),
            ("[\"S.\", ..\", \".G\"]", ""),
            ("[\", \", \" G\"]", "--weights enter"),
            ("#define N 3\nint maze[N][N] = {0,1,0,0,0,0};", ""),
            ("maze = [[0,-1],[0,0]]\nrest = [0,0]", ""),
            ("m = [[q,q],\n[0,0]]", ""),
            ("a = [[0,1],[0,0]]\nb = [[0,0],[1,0]]", ""),
            ("maze = [[0,1,0],[0,0,0]]\nstart = (0, 2)", ""),
            ("{\"maze\": [[0,1,0],[0,0,0]], \"goal\": [\n  1,\n  0\n]}", ""),
            ("[\"S..\", \".G\"]", ""),
            ("maze = [[0,1,0],[0,0,0]], destination = [0,2]", ""),
            ("maze = [[0,1,0],[0,0,0]]\nexit_pos = (0, 2)", ""),
            ("int maze[2][3] = {{0,1,0},{0,0,0}}, start[2] = {0, 2};", ""),
        ],
    );
}

#[test]
fn ends() {
    refused(
        "refused_ends",
        &[
            ("S..\n.s.\n..G", ""),
            ("S.A\n..G", ""),
            ("S.E\n..G", ""),
            ("S..\n..B", ""),
            ("P. \n%..", ""),
            ("+-+-+\n|G G|\n+ +-+\n|S G|\n+-+-+", ""),
            ("S.G", "--goal X"),
            ("S..\n...", "--goal 9,9"),
            ("111\n101\n111", ""),
            ("###\n#G#\n###", ""),
            ("#.#\n...\n#.#", ""),
            ("...\n..S", ""),
            ("000\n010\n000", "--wall 0"),
            ("#.#\n.S#\n###", "trace labyrinth"),
            ("S#G", "--start 0,1"),
            ("S#G", "--goal 1,0"),
            ("Laby Size = 2\nStart = (1, 0)\nGoal = (1, 1)\n0 1\n0 0", ""),
            ("Laby Size = 2\nStart = (0, 0)\nGoal = (2, 1)\n0 1\n0 0", ""),
            ("Laby Size = 2\nStart = (0, 0)\nGoal = (1, 1)\n0 1\nS 0", ""),
            ("迷宫的起点：（1，1）\n010\n000", ""),
        ],
    );
}

#[test]
fn ragged_rows_cannot_claim_too_many_cells() {
    let text = format!("S{}G\n{}", " ".repeat(19_998), "#\n".repeat(5_000));
    let error = read(&text, "").unwrap_err();
    assert_eq!(error.to_string(), "5001 × 20000 is over the limit of 100 million cells");
}

#[test]
fn a_separator_or_a_prefix_is_not_offered_as_a_cell() {
    for text in [
        "0 & 1 & 0\n0 & 0 & 0",
        "> S#.\n> ..G",
        "S#.<br>\n..G<br>",
        "S#./.#./..G",
        "+---+---+---+---+\n| S | # |   |   |\n+---+---+---+---+\n| # | # |   | G |\n+---+---+---+---+",
        "|  |__  |\n|__   | |\n|  _|   |",
        "[][][][]\n[]S G []\n[][][][]",
        "     [,1] [,2] [,3]\n[1,]    0    1    0\n[2,]    0    0    0",
    ] {
        assert_eq!(read(text, "").expect_err(text).choices, [], "{text}");
    }
}
