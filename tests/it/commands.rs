//! The `mazebook` command, run as a user runs it.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use mazebook::words::Language;
use pretty_assertions::assert_eq;

use crate::snapshot::snapshot;

const MAZES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/mazes");

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

fn spawn(folder: &Path, arguments: &str) -> Child {
    spawn_in("en", folder, arguments)
}

fn spawn_in(language: &str, folder: &Path, arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazebook"));
    command.args(arguments.split_whitespace()).current_dir(folder).env_remove("CLICOLOR_FORCE");
    command.env(Language::SETTING, language);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, input: &str) -> Outcome {
    // A command that refuses its arguments never reads this.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Outcome { status: output.status.code().unwrap(), out, err }
}

/// Runs `mazebook` among the sample files.
fn mazebook(arguments: &str, input: &str) -> Outcome {
    finish(spawn(MAZES.as_ref(), arguments), input)
}

/// What a terminal would show of `commands`.
fn terminal(language: Language, commands: &[&str]) -> String {
    let show = |arguments: &&str| {
        let child = spawn_in(language.code(), MAZES.as_ref(), arguments);
        let Outcome { status, out, err } = finish(child, "");
        let status = if status == 0 { String::new() } else { format!("[exit status {status}]\n") };
        format!("$ mazebook {arguments}\n{out}{err}{status}\n")
    };
    commands.iter().map(show).collect()
}

/// Pins a text that the book shows: in English, and in each language where it differs.
fn for_each_edition(name: &str, text: impl Fn(Language) -> String) {
    let english = text(Language::English);
    snapshot!("commands", name, &english);
    for (language, text) in Language::all().map(|it| (it, text(it))).filter(|it| it.1 != english) {
        snapshot!("commands", format!("{name}_{}", language.code()), &text);
    }
}

fn session(name: &str, commands: &[&str]) {
    for_each_edition(name, |language| terminal(language, commands));
}

/// An empty folder for one test, with `files` in it.
fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    folder
}

#[test]
fn every_sample_file_gives_its_answer() {
    for row in include_str!("mazes/expected.tsv").lines().skip(1) {
        let (arguments, cost) = row.rsplit_once('\t').unwrap();
        let Outcome { status, out, err } = mazebook(&format!("solve {arguments} --json"), "");
        let is_right = match cost {
            "error" => status == 2 && out.is_empty() && err.starts_with("error: "),
            "none" => status == 1 && out.contains(r#""cost":null,"#),
            _ => status == 0 && out.contains(&format!(r#""cost":{cost},"#)),
        };
        assert!(is_right, "{row}: {status} {out}{err}");
    }
}

#[test]
fn what_each_command_prints() {
    session("solve", &["solve grid-s-g.txt --algo bfs"]);
    session("choices", &["solve no-border-unknown-symbols.txt"]);
    session("solve_weights", &["solve weights-packed.txt --weights enter"]);
    session(
        "json",
        &[
            "solve one-row.txt --algo bfs --json",
            "solve sealed-goal.txt --algo bfs --json",
            "solve sealed-goal.txt --goal 1,1 --moves 8 --json",
        ],
    );
    session("compare", &["compare matrix-packed.txt", "compare corner-squeeze.txt --moves 8"]);
    session("step", &["step sealed-goal.txt --algo labyrinth"]);
    session("count", &["count sealed-goal.txt --goal 1,2", "count sealed-goal.txt"]);
    session(
        "generate",
        &[
            "generate --size 7x21 --loops 0.2 --seed 1",
            "generate --size 7x21 --density 0.25 --seed 1",
        ],
    );
    session("queens", &["queens 6", "queens 3"]);
    session("puzzle", &["puzzle 867254301", "puzzle 123/746/580 --json", "puzzle 213456780"]);
    let odd = ["123456780", "213456780 --json", "867254301 --algo deepening --json"];
    let odd = odd.into_iter().chain(["12345678", "123456789", "123456788", "1234x6780"]);
    let odd = Vec::from_iter(odd.map(|board| format!("puzzle {board}")));
    let shown = terminal(Language::English, &Vec::from_iter(odd.iter().map(String::as_str)));
    snapshot!("commands", "puzzle_oddities", &shown);
}

#[test]
fn what_cannot_be_done_is_said() {
    let shown = terminal(
        Language::English,
        &[
            "solve bad-stray-letter.txt",
            "solve no-border-unknown-symbols.txt --start=0,1 --json",
            "solve bad-photo.jpg",
            "solve grid-s-g.txt --start 0,0",
            "solve -",
            "solve weights-packed.txt --weights enter --algo bfs",
            "count one-row.txt --moves 8",
            "trace dfs one-row.txt --moves 8",
            "trace dfs --style deng",
            "generate --size 2",
            "generate --size 10001",
            "queens 15",
        ],
    );
    snapshot!("commands", "refusals", &shown);
    for arguments in ["solve lost.txt", "solve .", "generate --density 2", "trace dfs --wall 0"] {
        assert_eq!(mazebook(arguments, "").status, 2, "{arguments}");
    }
}

#[test]
fn trace_prints_the_originals_and_nothing_else() {
    for (arguments, expected) in [
        ("trace dfs", include_str!("../../snapshots/originals/stack-dfs-5.out")),
        ("trace bfs", include_str!("../../snapshots/originals/queue-bfs-5.out")),
        ("trace labyrinth", include_str!("../../snapshots/originals/labyrinth-16.out")),
    ] {
        let outcome = mazebook(arguments, "");
        assert_eq!((outcome.status, &*outcome.out, &*outcome.err), (0, expected, ""));
    }
    assert!(mazebook("trace dfs -", "..\n.#").out.ends_with("No path!\n"));
    assert!(mazebook("trace labyrinth -", "###\n#S#\n###").out.ends_with("length of path is 1\n"));
}

#[test]
fn each_generator_makes_a_maze_of_its_own_with_one_path() {
    let made = ["", "--algo backtracker", "--algo prim", "--algo kruskal", "--algo wilson"]
        .map(|algo| mazebook(format!("generate --seed 7 {algo}").trim_end(), "").out);
    assert_eq!(made[0], made[1]);
    for (index, maze) in made.iter().enumerate().skip(1) {
        assert!(!made[index + 1..].contains(maze));
        assert_eq!(mazebook("count -", maze).out, "1\n");
    }
}

#[test]
fn generated_mazes_are_solvable_and_repeatable() {
    let first = mazebook("generate", "");
    let seed = first.err.split(' ').nth(1).unwrap();
    assert_eq!(mazebook(&format!("generate --seed {seed}"), "").out, first.out);
    assert_eq!(mazebook("count -", &first.out).out, "1\n");
    let one_cell = mazebook("generate --size 3", "").out;
    assert!(mazebook("solve - --json", &one_cell).out.contains(r#""steps":0,"#));
}

#[test]
fn a_large_maze_gets_a_summary() {
    let outcome = mazebook("solve -", &format!("S{}G", ".".repeat(300)));
    assert!(outcome.out.starts_with("Too large") && outcome.out.ends_with("301 steps, cost 301\n"));
}

#[test]
fn a_long_thin_maze_is_not_cut_into_tiles() {
    let row = ".".repeat(50_001) + "\n";
    assert!(mazebook("solve -", &row.repeat(2)).out.contains("search bfs"));
    assert!(mazebook("solve -", &row.repeat(8)).out.contains("search fast"));
}

#[test]
fn a_negative_end_is_explained() {
    assert!(mazebook("solve - --start -1,0", "").err.contains("counted from 0"));
}

#[test]
fn a_closed_pipe_ends_output_quietly() {
    let mut child = spawn(MAZES.as_ref(), "generate --seed 1 --size 601 --density 0");
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let outcome = finish(child, "");
    assert_eq!((outcome.status, &*outcome.err), (0, ""));
}

#[test]
fn pictures_are_written_but_never_over_the_maze() {
    let folder = folder("pictures", &[("maze.txt", "S.G"), ("long.txt", &"0".repeat(300_000))]);
    let run = |arguments: &str| finish(spawn(&folder, arguments), "");
    assert_eq!(run("solve maze.txt --svg a.svg --png a.png --html a.html").status, 0);
    for (name, start) in [("a.svg", &b"<svg"[..]), ("a.png", b"\x89PNG"), ("a.html", b"<!")] {
        assert!(fs::read(folder.join(name)).unwrap().starts_with(start), "{name}");
    }
    fs::hard_link(folder.join("maze.txt"), folder.join("link.txt")).unwrap();
    assert!(run("solve maze.txt --svg -").err.contains("cannot go to standard output"));
    for outputs in ["--svg ./maze.txt", "--png link.txt", "--html maze.txt", "--svg b --png ./b"] {
        assert_eq!(run(&format!("solve maze.txt {outputs}")).status, 2, "{outputs}");
    }
    assert_eq!(fs::read_to_string(folder.join("maze.txt")).unwrap(), "S.G");
    assert!(run("solve long.txt --html long.html").err.contains("1 × 300000"));
    assert!(!folder.join("long.html").exists());
}

#[test]
fn an_output_replaces_only_a_file_of_its_own_kind() {
    let old = "<?xml version=\"1.0\"?>\n<svg/>";
    let kept = [("m.txt", "S.G"), ("my.rs", "<html><svg/>"), ("old.svg", old)];
    let folder = folder("kinds", &kept);
    let run = |outputs: &str| finish(spawn(&folder, &format!("solve - {outputs}")), "S.G");
    for outputs in ["--svg m.txt", "--svg my.rs", "--png old.svg", "--svg old.svg --html m.txt"] {
        assert!(run(outputs).err.contains("exists and is not"), "{outputs}");
    }
    assert_eq!(kept.map(|it| fs::read_to_string(folder.join(it.0)).unwrap()), kept.map(|it| it.1));
    for _ in 0..2 {
        assert_eq!(run("--svg old.svg --png a.png --html a.html").status, 0);
    }
    assert_ne!(fs::read_to_string(folder.join("old.svg")).unwrap(), old);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5, "no draft stays behind");
}

#[test]
fn every_command_and_flag_has_help_in_the_users_language() {
    let help = |command: &str| {
        finish(spawn_in("zh", MAZES.as_ref(), &format!("{command} --help")), "").out
    };
    let top = help("");
    let listed = top.split("\n\n").nth(2).unwrap().lines().skip(1);
    let commands = listed.map(|line| line.split_whitespace().next().unwrap());
    for page in commands.filter(|&it| it != "help").map(help).chain([top.clone()]) {
        let is_prose = |line: &&str| !line.is_empty() && !line.starts_with("  mazebook ");
        assert_eq!(page.lines().filter(is_prose).find(|line| line.is_ascii()), None, "{page}");
        assert!(page.contains("示例"), "{page}");
    }
}

#[test]
fn scen_keeps_the_order_of_rows_on_several_maps_and_reads_0_as_no_path() {
    let map = |row: &str| format!("type octile\nheight 1\nwidth 3\nmap\n{row}\n");
    let rows = "version 1\n0 b.map 3 1 0 0 2 0 2\n0 a.map 3 1 0 0 2 0 0\n0 b.map 3 1 0 0 1 0 1\n";
    let files = [("a.map", &*map(".@.")), ("b.map", &*map("...")), ("two.scen", rows)];
    let run = finish(spawn(&folder("scen-maps", &files), "scen two.scen --json"), "");
    assert_eq!((run.status, &*run.out), (0, "{\"costs\":[2,null,1],\"mismatches\":0}\n"));
}

#[test]
fn scen_checks_lengths_only_with_eight_moves() {
    let map = "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n";
    let right = "version 1\n0 lost/a.map 4 2 0 0 1 1 1.41\n0 a.map 4 2 3 0 3 0 0\n";
    let wrong = format!("{right}0 a.map 4 2 0 0 3 0 3\n0 a.map 4 2 0 0 1 0 2\n");
    let lost = "version 1\n0 b.map 4 2 0 0 1 1 1.41";
    let files =
        [("a.map", map), ("right.scen", right), ("wrong.scen", &wrong), ("lost.scen", lost)];
    let folder = folder("scen", &files);
    let run = |arguments: &str| finish(spawn(&folder, arguments), "");
    assert_eq!(run("scen right.scen").status, 0);
    assert_eq!(run("scen lost.scen").err, "error: lost.scen: line 2: there is no map at b.map\n");

    let four = run("scen wrong.scen --moves 4 --json");
    assert_eq!((four.status, &*four.out), (0, "{\"costs\":[2,0,null,1],\"mismatches\":0}\n"));
    assert!(run("scen wrong.scen --json").out.ends_with(",0,null,1],\"mismatches\":2}\n"));
    let eight = run("scen wrong.scen");
    assert_eq!((eight.status, &*eight.err), (1, ""));
    for_each_edition("scen", |it| finish(spawn_in(it.code(), &folder, "scen wrong.scen"), "").out);
}

#[test]
fn a_bad_command_line_is_refused_in_chinese() {
    for (arguments, words) in [
        ("solv", "没有 `solv` 这条命令\n你是不是想写 `solve`？"),
        ("solve", "缺少 `<FILE>`"),
        ("solve m --jsn", "你是不是想写 `--json`？"),
        ("solve m --json --json", "只能给出一次"),
        ("solve m --algo", "需要一个值"),
        ("solve m --algo bfz", "不能是 `bfz`\n可选的值：dfs, "),
        ("solve m --seed x", "非负整数"),
        ("generate --size x", "21x"),
    ] {
        let Outcome { status, err, .. } = finish(spawn_in("zh", MAZES.as_ref(), arguments), "");
        assert!(
            status == 2 && err.starts_with("错误：") && err.contains(words),
            "{arguments}: {err}"
        );
    }
}
