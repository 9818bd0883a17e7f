//! Mazes in source code, among its other arrays.

use super::accepted::{SMALL, same};
use super::{read, refused::refused_for};

#[test]
fn the_maze_is_found_among_the_other_arrays() {
    same(
        SMALL,
        "",
        &[
            "int maze[2][3] = {0, 1, 0, 0, 0, 0};",
            "int maze[][3] = {0, 1,\n0, 0, 0, 0,};",
            "char maze[2][3] = {'S', '#', ' ', ' ', ' ', 'G'};",
            "#define R 2\nconst int C_1 = 3;\nint maze[R] [C_1] =\n{0, 1, 0, 0, 0, 0};",
            "int maze[R][C] = {\n0, 1, 0, /* {1}\n */\n0, 0, 0 // it's {2}\n};",
            "int dx[] = {0, 1};\nint m[2][3] = {{0,1,0},{0,0,0}};\nint main() { return m[0][1]; }",
            "#define MAX 9\nint maze[MAX][MAX] = {{0,1,0},{0,0,0}};",
            "int m[2][3] = {{0,1,0},{0,0,0}}, d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};",
            "char maze[2][4] = {\"S#.\", \"..G\"};",
            "char maze[2][4] = {{\"S# \"}, {\"  G\"}};",
            "int[][] maze = new int[][] {new int[] {0,1,0}, new int[] {0,0,0}};",
            "let maze = vec![vec![0, 1, 0], vec![0, 0, 0]];",
            "let maze: [[u8; 3]; 2] = [[0, 1, 0], [0, 0, 0]];",
            "maze = [  # 1 is [a] wall\n  'S#',\n  '  G',\n]\nprint(solve(maze))",
            "maze = ((0, 1, 0), (0, 0, 0))",
            "np.array([[0, 1, 0], [0, 0, 0]], dtype=int)",
            "[[0. 1. 0.]\n [0. 0. 0.]]",
            "[0, 1, 0]\n[0, 0, 0]",
            "[['S' '#' '.']\n ['.' '.' 'G']]",
            "ones = (1,1,1,1,1,1,1)\nm = [[0,1,0],[0,0,0]]",
            "m = ['S#.', '..G']\nx = [1]",
            "[[0,1,0],[0,0,0]]\nprint [1,1,1]",
            "names = [north, south, west]\nm = [[0,1,0],[0,0,0]]",
            "[0,1,0]\n[0,0,0]\nprint [1,1,1]",
            "m = [[0,1,0],[0,0,0]]\npath = [{x: 0, y: 0}, {x: 1, y: 0}]",
            "[S, #, .]\n[., ., G]",
            "[['S', '#', ' '], [' ', ' ', 'G']]",
            "m = [0 1 0; 0 0 0];",
            "int[][] m = {{0,1,0},{0,0,0}};\ntry { go(); } catch (IndexError e) { return false; }",
            "int m[2][3] = {{0,1,0},{0,0,0}};\nint seen[2][4] = {{0,0,0,0},{0,0,0,0}};",
            "seen = [[False,False,False],[False,False,False]]\nm = ['S#.', '..G']",
            "m = \"\"\"\nS#.\n..G\n\"\"\"\nseen = [[0] * 3 for row in m]",
            "m = [[0,1,0],[0,0,0]]\nsx, sy = 0, 0\nex, ey = 1, 2",
            "【【0，1，0】，【0，0，0】】",
            "{\"name\": \"a [1]\", \"rows\": 2, \"grid\": [\n[\n0,\n1,\n0\n],\n[\n0,\n0,\n0\n]\n], \"n\": 1\n}",
        ],
    );
    same("S..\n..G", "", &["m = [[0,0,0],[0,0,0]]\nmoves = [[0,1],[1,0]]", "{\n0,0,0,\n0,0,0\n}"]);
    same("S..\n...\n..G", "", &["m = [[0,0,0],[0,0,0],[0,0,0]]\nd = [[0,1,0,-1],[1,0,-1,0]]"]);
    same("S..\n..G", "", &["RED = [255,0,0]\nm = [[0,0,0],[0,0,0]]"]);
    same("2 x 1\nS3,\nG9,", "--weights enter", &["m = [[3],\n[9]]\ndx = [0,1,0,-1]"]);
    same("S.#\n...\n.#G", "--wall =", &["m = [[S, ., =], [., ., .], [., =, G]]"]);
    same("S\n#\nG", "", &["[[0], [1], [0]]", "[['S'], ['#'], ['G']]"]);
}

#[test]
fn a_larger_table_of_visited_cells_is_never_the_maze() {
    let visited = format!("seen = [{}]\n", "[0,0,0,0,0],".repeat(5));
    same("#S#\n#.#\n#G#", "", &[&format!("{visited}m = ['#.#', '#.#', '#.#']")]);
    same(SMALL, "", &[&format!("{visited}m = [[2,1,0],[0,0,3]]")]);
    same("S##\n#..\n..G", "", &[&format!("{visited}m = [[0,-1,-1],[-1,0,0],[0,0,0]]")]);
    let unknown = read(&format!("{visited}m = ['SPPW', 'PWWG']"), "").unwrap_err().to_string();
    assert!(unknown.starts_with("line 2, column 8: there is no telling"), "{unknown}");
    let strange = ["['..', '..']", "[' X ', 'X  ']", "[[ , X], [X,  ]]"];
    for narrow in ["[[0,1],[0,0],[1,0]]", "((0,1),(0,0))", "[0,1,0]"].iter().chain(&strange) {
        let error = read(&format!("{visited}m = {narrow}"), "").expect_err(narrow).to_string();
        assert!(error.ends_with("could be the maze; keep one"), "{narrow}\n{error}");
    }
}

#[test]
fn a_path_is_not_the_maze_however_small_that_is() {
    let beside_path = |maze| format!("path = [(0,0),(0,1),(1,1)]\nm = {maze}");
    same("S#\n.G", "", &[&beside_path("[[0,1],[0,0]]")]);
    same("S.\n.G", "", &[&beside_path("['..', '..']")]);
    let unknown = read(&beside_path("[[u, x], [o, v]]"), "").unwrap_err();
    assert_eq!(unknown.place.map(|place| place.line), Some(2), "{unknown}");
}

#[test]
fn one_of_two_mazes_is_not_picked() {
    for text in [
        "a = [[0,1,0],[0,1,0],[0,0,0]]\nb = [[0,0,0,0],[1,1,1,0],[0,0,0,0]]",
        "a = ['S#.', '..G']\nb = ['S#..', '...G']",
        "path = [[0,0],[0,1],[1,1]]\nm = [[0,1],[0,0]]",
        "a = [[0,1,0],[0,0,0]]\nb = [[0,-1,-1],[0,0,-1],[-1,0,0]]",
        "mazes = [[[0,1,0],[0,0,0]], [[0,0,0],[1,1,0]]]",
    ] {
        let error = read(text, "").expect_err(text).to_string();
        assert!(error.ends_with("could be the maze; keep one"), "{text}\n{error}");
    }
}

#[test]
fn rows_that_are_run_together_are_not_one_row() {
    for text in [
        "{\"width\": 3, \"data\": [0,1,0,0,0,0]}",
        "m = [[0] * 5 for _ in range(5)]",
        "[\n0,\n1,\n0,\n0\n]",
        "[S][#][.]\n[.][.][G]",
    ] {
        refused_for("the width of this array is unknown", text);
    }
    same("S.#.G", "", &["[[0,0,1,0,0]]"]);
    same(SMALL, "", &["0,1,0;0,0,0", "m = np.array([0, 1, 0, 0,\n0, 0]).reshape(2, 3)"]);
}

#[test]
fn ends_in_the_code_are_not_ignored() {
    for code in [
        "{\"start\": {\"row\": 1, \"col\": 0}, \"goal\": {\"row\": 0, \"col\": 2}}",
        "int sx = 1, sy = 0, ex = 0, ey = 2;",
        "int start_x = 1;\nint start_y = 0;\nint end_x = 0;\nint end_y = 2;",
        "sx, sy = 1, 0\ngx, gy = 0, 2",
        "print(bfs(m, (1, 0), (0, 2)))",
        "print(bfs(maze, 1, 0, 0, 2))",
        "start, goal = (1, 0), (0, 2)",
        "shortest(maze, new int[]{1, 0}, new int[]{0, 2});",
        "bfs(m, new Point(1, 0), new Point(0, 2));",
        "mgpath(1,0,0,2);",
        "let start: (usize, usize) = (1, 0);\nlet goal: (usize, usize) = (0, 2);",
        "int sr = 1, sc = 0, er = 0, ec = 2;",
        "start: tuple[int, int] = (1, 0)\ngoal = np.array([0, 2])",
        "Point src = new Point(1, 0); Point dest = new Point(0, 2);",
        "#define START_X 1\n#define START_Y 0\n#define END_X 0\n#define END_Y 2",
    ] {
        let error = read(&format!("m = [[0,1,0],[0,0,0]]\n{code}"), "").expect_err(code);
        assert_eq!(error.choices[0].options, super::options("--start 1,0 --goal 0,2"), "{code}");
    }
    for code in ["goal = [len(m) - 1, 0]", "start = (n - 1, 0)", "start = (0, 0)\nend = (n, m)"] {
        refused_for("is worked out by code", &format!("m = [[0,1,0],[0,0,0]]\n{code}"));
    }
    for code in [
        "start = (0, 0)\nend = (rows - 1, cols - 1)",
        "q.push({start.x, start.y, 0, 1});",
        "def f(start, end):\n  g(1, 2)",
        "exit(1); f(2);",
        "draw.rect(screen, color, (10, 10, 40, 40))",
        "start = (row, col)",
        "bfs(m, (0, 0), (1, 2))",
        "sx, sy = 0, 0",
        "f(start[0], start[1])",
        "extra = 1, 2",
    ] {
        same(SMALL, "", &[&format!("m = [[0,1,0],[0,0,0]]\n{code}")]);
    }
}
