//! Each rule of reading, on files that must give one particular maze.

use std::fmt::Write;

use super::read;
use crate::snapshot::snapshot;

pub const SMALL: &str = "S#.\n..G";

/// Checks that each text, read with `flags`, writes back as `expected`.
#[track_caller]
pub fn same(expected: &str, flags: &str, texts: &[&str]) {
    let outcome =
        |text| read(text, flags).map_or_else(|it| it.to_string(), |it| it.maze.to_string());
    let outcomes = texts.iter().map(|text| (text, outcome(text)));
    let wrong: Vec<_> = outcomes.filter(|(_, maze)| maze.trim_end() != expected).collect();
    assert!(wrong.is_empty(), "expected {expected:?}, but: {wrong:#?}");
}

#[test]
fn markers_come_in_pairs() {
    same(SMALL, "", &["s#.\n..g", "S%.\n..E", "S█.\n..f", "a#.\n..B", "S#.\n...", ".#.\n..G"]);
    same(SMALL, "", &["S10\n00G", "S 1 0\n0 0 E", "P% \n  .", "P%G\no .", "p# \n  E"]);
    same(SMALL, "--start 0,0 --goal 1,2", &["S#S\nAB.", "G#.\n..S", "A#.\n..G", "P#.\n..."]);
    same(SMALL, "--goal 1,2", &["S#B\n...", "P%.\n..."]);
}

#[test]
fn cells_may_be_separated() {
    same(SMALL, "", &["S # .\n. . G", "S,#,.\n.,.,G", "S\t#\t.\n.\t.\tG", " 0  1  0\n0 0 0"]);
    same(
        SMALL,
        "",
        &[
            "0，1，0\n０、0、0",
            "0；1；0；\n0\u{3000}0\u{a0}0",
            ",S,1,0\n,0,0,G\n,,,",
            "0, 1, 0,\n0, 0, 0,",
        ],
    );
    same(
        SMALL,
        "",
        &["\"0\",\"1\",\"0\"\n\"0\",\" 0\",\"0\",\"\"", "“S#。”\n‘。。G’", "010,\n000,"],
    );
    same(SMALL, "", &["0.0 1.0 0.0\n0. 0.000e+00 0E+00", "0\t\t1\t0\n0\t0\t0"]);
    same("####\n#SG#\n#..#\n####", "", &["  # # # #\n  # S G #\n  #     #\n  # # # #"]);
    same("#.S.#\n#.G.#", "", &["# S #\n# G #"]);
    same("S.G", "", &["S G", "S . G"]);
    same(SMALL, "", &["0\t1\t0\n\t0\t0\t0", "{ 0, 1, 0\n, 0, 0, 0 }"]);
    same("S#\n#G", "", &["S\t#\n#\tG", "[[S,\t\t#], [#, G]]", "2 2\nS,#,\n#,G,"]);
    same("#S#\n#.#\n#G#", "", &["#S#\n# #\n#G#", "# #\n# #\n# #"]);
}

#[test]
fn dengs_header_has_x_first() {
    let header = "Laby Size = 3\nStart = (2, 0)\nGoal = (0, 1)\n";
    let chinese = "Laby Size ＝ 3\nStart ＝ （2，0）\nGoal：（0，1）\n";
    let texts = [header, chinese].map(|header| format!("{header}010\n000\n000"));
    same(".#S\nG..\n...", "", &[&texts[0], &texts[1], &format!("{header}01S\n000\n000")]);
    same("S#.\nG..\n...", "--start 0,0", &[&texts[0]]);
    same(SMALL, "", &["start: 1 1\nS#.\n..G"]);
}

#[test]
fn blanks_round_a_walled_maze_are_margin() {
    let expected = "#####\n#S.G#\n#####";
    same(
        expected,
        "",
        &["\n  #####  \n\n  #S G# \n  #####\n       \n", "\t#####\n\t#S G#\n\t#####"],
    );
    same(SMALL, "", &["  S#.\n    ..G  ", "\n\n010\n\n000\n\n", "S#.\r..G\r", "S#.\r\r\n..G"]);
    same("#S##\n#..#\n...#\n#...\n##G#", "", &["  #S##\n  #  #\n     #\n  #\n  ##G#"]);
    same("#S##\n#..G\n####", "", &["# ##\n#\n####"]);
}

#[test]
fn blanks_in_a_maze_without_side_walls_are_open() {
    same(SMALL, "", &["S#\n  G", "    S#\n      G", "S#  \n  G\t", "2 3\n  S#\n\n    G"]);
    same("S#\n..\n#G", "", &["S#\n\n#G", "3 2\nS#\n\n#G", "\nS#\n  \n#G\n", "S#\n\n  \n\n#G"]);
    same("S#\n.#\n.G", "", &["S#\n\n #\n\n G"]);
    same("S#\n.#\n..\n.G", "", &["S#\n #\n\n G"]);
    same("...\nS#.\nG#.\n...", "", &["   \nS# \nG# \n   ", "\n   \nS# \nG# \n   \n \n"]);
    same(".S#\n.#G", "", &["2 3\n S#\n #G", "2 3\n   S#\n   #G"]);
    same("S#.\n#G.", "", &["2 3\nS#\n#G", "2 3\n  S# \n  #G "]);
    same("#S.G#.", "", &["1 x 6\n#S G#"]);
    same("#S#\n#.#\n...\n.G.\n..#", "", &["#S#\n# #\n\n G\n  #"]);
    same("S#\n#G", "", &["\tS#\n\t#G", "2 2\n  S#\n  #G"]);
    same("S..\n.#G", "", &["S. \n #G"]);
}

#[test]
fn wall_says_what_a_wall_is() {
    same(
        SMALL,
        "--wall 0",
        &["==========\n101\n111", "101\n111", "1 0 1\n1 1 1", "S01\n11G", "1.0 0.0 1.0\n1 1 1"],
    );
    same(
        SMALL,
        "--wall X",
        &["SX.\n..G", "SX\n  G", "OXO\nOOO", "O X O\nO O O", "0X0\n000", "1X1\n111"],
    );
    same(SMALL, "--wall X", &["[[_,X,_],[_,_,_]]"]);
    same(SMALL, "--wall 墙■", &["S墙.\n..G", "□■□\n□□□"]);
    same(SMALL, "--wall .", &["#.#\n###"]);
    same(SMALL, "--wall (", &["['S(.', '..G']"]);
    same("SG#", "--wall é", &["SGé"]);
    same("SG", "--wall 0", &["1 1", "11"]);
    same(SMALL, "--wall B", &["SB.\n..G"]);
    same("#####\n#S.G#\n#####", "--wall +-|", &["A maze\n+---+\n|S G|\n+---+"]);
    same("#####\n#S.G#\n#####", "--wall []", &["[[[[]\n[S G]\n[]]]]"]);
}

#[test]
fn an_unknown_symbol_takes_a_role_on_strong_evidence() {
    let walled = "#####\nS...#\n#.#.#\n#...G\n#####";
    for symbols in ["XOuv", "*-Se", "WPSG", "B.SG", "#_@$", "1023", "#0SG"] {
        let written = |sign| "#.SG".find(sign).map_or(sign, |at| symbols.as_bytes()[at].into());
        same(walled, "", &[&String::from_iter(walled.chars().map(written))]);
    }
    same("S#.\n.#.\n.#G", "", &["SX.\n.X.\n.XG", "0 -1 0\n0 -1 0\n0 -1 0", "P#.\n.#.\n.#G"]);
    same(walled, "", &["11111\nS   1\n1 1 1\n1   G\n11111", "00000\nS   0\n0 0 0\n0   G\n00000"]);
    same("S...\n.#..\n.##.\n...G", "", &["SFFF\nF#FF\nF##F\nFFFG"]);
    same("S##.\n...G", "", &["@##o\nooo%"]);
    same("G#.\n..S", "", &["3 1 0\n0 0 2"]);
    same(
        "#####\n#G.S#\n#####",
        "",
        &["#####\n#终.起#\n#####", "1,1,1,1,1\n1,goal,0,start,1\n1,1,1,1,1"],
    );
    same(
        "S##.\n.#..\n...G",
        "",
        &["1 -1 -1 0\n0 -1 0 0\n0 0 0 2", "-----\n0 -1 -1 0\n0 -1 0 0\n0 0 0 0"],
    );
}

#[test]
fn options_name_symbols_of_any_length() {
    same(SMALL, "--wall -1", &["1 -1 1\n1 1 1", "0 -1.0 0\n0 0 0"]);
    same(SMALL, "--wall True", &["[[False, True, False], [False, False, False]]"]);
    same(SMALL, "--start 3 --goal 2", &["3 1 0\n0 0 2"]);
    same(SMALL, "--goal X --floor k$", &["S#k\n$GX"]);
    same("S##\n..G", "--wall 1,12", &["0 1 12\n0 0 0"]);
    same("S5 #99 G3", "--weights enter --wall 99", &["5 99 3"]);
}

#[test]
fn thin_walls_become_cells() {
    same(
        "#####\n#S..#\n###.#\n#G..#\n#####",
        "",
        &[
            "+--+--+\n|S    |\n+--+  +\n| G   |\n+--+--+",
            "2 2\n+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+",
            "A maze\no---o---o\n| S     |\no---o   o\n| G     |\no---o---o\nThe end",
            "+---+---+\n| S     |\n|       |\n+---+   +\n|       |\n| G     |\n+---+---+",
            "┌──┬──┐\n│S    │\n├──┐  │\n│G    │\n└──┴──┘",
        ],
    );
    same(
        "#####\n#S#.#\n#.#.#\n#..G#\n#####",
        "--wall +-|,x",
        &["+--+--+\n|S x  |\n+  +  +\n|    G|\n+--+--+"],
    );
    let stepped = "   +--+--+\n   |     |\n+  +  +  +\n|     |\n+--+--+";
    same("S.#####\n..#...#\n#.#.#.#\n#...#..\n#####.G", "", &[stepped]);
    same("#S#####\n#...#.#\n###.#.#\n#.....#\n#G#####", "", &["   _ _ \n|_  | |\n|  _ _|"]);
}

#[test]
fn a_blank_line_is_a_row_if_it_is_as_long_and_else_a_slip() {
    same("#S#\n...\n#G#", "", &["#S#\n   \n#G#", "#S#\n\n#G#"]);
    same("#S#\n#.#\n...\n#G#", "", &["#S#\n# #\n   \n#G#"]);
    same("#####\n#S#.#\n#.#.#\n#..G#\n#####", "", &["#####\n#S# #\n\n# # #\n#  G#\n#####"]);
    same("S.\n..\n..\n#.\n.G", "", &["S.\n..\n\n..\n#.\n.G", "5 2\n00\n00\n\n00\n10\n00"]);
}

#[test]
fn weights_are_digits_or_separated_numbers() {
    let expected = "S1  #  0\n 9  1 G1";
    same(
        expected,
        "--weights enter",
        &["1#0\n911", "S#0\n9.G", "S1 # 0\n9.0 1 G1", "[[1,#,0],[9,1,1]]"],
    );
    same("2 x 2\n   S1 65535\n   #7    G2", "--weights climb", &["1,65535\n#7,2"]);
    same("S5 #0 G3", "--weights enter --wall 0", &["503", "5 0 3"]);
    same("S1  #  1\n 1  1 G1", "--weights enter", &[SMALL, "S#\n  G"]);
}

#[test]
fn moving_ai_letters_are_terrain() {
    let map = "type octile\nwidth 4\nheight 2\nmap\nG@OS\n.TW.\n";
    same("S##.\n.##G", "", &[map]);
    same("S#..\n.#.G", "--wall @T", &[map]);
    same("#SG\n#.#", "--start 0,1 --goal 0,2", &["type octile\nheight 2\nwidth 3\nmap\n.WW\n.WT"]);
}

#[test]
fn gaps_are_ends_when_corners_are_not() {
    same("#S#\n#.#\n#G#", "", &["#.#\n#.#\n#.#", "#S#\n#.#\n#.#", "#.#\n#.#\n#G#"]);
    same("#G#\n#.#\n#S#", "", &["#.#\n#.#\n#S#"]);
    same("###\n#SG\n###", "", &["###\n#S.\n###"]);
    same("S##\n..G\n###", "--goal 1,2", &[".##\n...\n###"]);
}

#[test]
fn trace_follows_the_originals() {
    let ends =
        |text, flags| read(text, flags).map(|it| format!("{}{}", it.maze.start(), it.maze.goal()));
    for walled_corner in ["#..\n...\n..#", "###\n#.#\n###", "#.#\n###\n.##", "#.#\n###\n#.."] {
        assert_eq!(ends(walled_corner, "trace dfs").unwrap(), "(0, 0)(2, 2)");
    }
    assert_eq!(ends("#.#\n#.#", "trace dfs").unwrap(), "(0, 0)(1, 2)");
    assert_eq!(ends("##\n..\n##", "trace dfs").unwrap(), "(0, 0)(2, 1)");
    assert_eq!(ends("#.#\n#.#\n#.#", "trace dfs").unwrap(), "(0, 1)(2, 1)");
    assert_eq!(ends("###\n#S#\n###", "trace labyrinth").unwrap(), "(1, 1)(1, 1)");
    assert_eq!(ends("###\n#S.\n###", "trace labyrinth").unwrap(), "(1, 1)(1, 2)");
}

#[test]
fn the_account_says_what_was_decided() {
    let mut page = String::new();
    for (text, flags) in [
        ("Maze 1\n\n  S#\n\n    G", ""),
        ("\nint maze[2][3] = {0, 1, 0, 0, 0, 0};", "--goal 0,2"),
        ("#   % #\n#     #\n# █   #", ""),
        ("Laby Size = 2\nStart = (1, 0)\nGoal = (0, 1)\n1 2\n3 4", "--weights climb"),
        ("19\n11", "--weights enter"),
        ("101\n111\n101", ""),
        ("S 1 0\n0 1 G", ""),
    ] {
        writeln!(page, "== {text:?} {flags}\n{}", read(text, flags).unwrap()).unwrap();
    }
    snapshot!("reading", "accounts", &page);
}

#[test]
fn a_cell_may_be_two_or_three_characters_wide() {
    let thick = "####\n####\n    \n####\n####";
    same("####\n####\nS..G\n####\n####", "", &[thick]);
    let texts = [
        "XXXXXXXXXXXXXXX\nXXX S XXX G XXX\nXXX         XXX\nXXXXXXXXXXXXXXX",
        "██████████\n██S ██G ██\n██      ██\n██████████",
        "X X X X X\nX S X G X\nX       X\nX X X X X",
        " X  X  X  X  X\n X  S  X  G  X\n X           X\n X  X  X  X  X",
    ];
    same("#####\n#S#G#\n#...#\n#####", "--wall █X", &texts);
    same(
        "#####\n#S#G#\n#...#\n#...#\n#####",
        "",
        &["X X X X X\nX S X G X\nX       X\nX       X\nX X X X X"],
    );
}

#[test]
fn a_wide_character_is_as_wide_as_two_spaces() {
    let texts = [
        "■■■■■\n■S ■G ■\n■      ■\n■■■■■",
        "  ⬛⬛⬛⬛⬛\n  ⬛S ⬛G ⬛\n  ⬛      ⬛\n  ⬛⬛⬛⬛⬛",
    ];
    same("#####\n#S#G#\n#...#\n#####", "--wall ■⬛", &texts);
    let more = [
        "＃＃＃＃＃\n＃Ｓ＃Ｇ＃\n＃      ＃\n＃＃＃＃＃",
        "['█████', '█S █G █', '█      █', '█████']",
    ];
    same("#####\n#S#G#\n#...#\n#####", "", &more);
}

#[test]
fn a_field_with_an_open_rim_is_no_maze_with_walls_of_zeros() {
    same("S#...\n.#.#.\n...#.\n.###.\n....G", "", &["01000\n01010\n00010\n01110\n00000"]);
    same("S....\n.###.\n.#.#.\n.###.\n....G", "", &["00000\n01110\n01010\n01110\n00000"]);
    let (ring, expected) =
        ("0111110\n0100010\n0111110\n0000000", ".#####.\n.#...#.\n.#####.\n......G");
    same(&format!("S#.....\n{expected}"), "", &[&format!("0100000\n{ring}")]);
    same(&format!("S......\n{expected}"), "--start 0,0", &[&format!("0000000\n{ring}")]);
    same(&format!("S......\n{expected}"), "", &[&format!("start = (0, 0)\n0000000\n{ring}")]);
}

#[test]
fn an_outer_wall_may_have_sealed_cells_in_it() {
    same(
        "#######\n#S..#.#\n#.#.###\n#....G#\n#######",
        "",
        &["XXXXXXX\nXSOOXOX\nXOXOXXX\nXOOOOGX\nXXXXXXX"],
    );
}
