//! Grading a class, from hand-ins as course sites deliver them.

use std::fs;

use jzon::JsonValue;
use unicode_width::UnicodeWidthStr;

use crate::checkout::{Checkout, file};

/// What `cargo learn grade ARGUMENTS` writes to standard output.
fn grade(course: &Checkout, arguments: &str) -> String {
    let output = course.cargo("", &format!("learn grade {arguments}")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Each student's name, with their status on the exercise `name` and their notes.
fn standings(course: &Checkout, name: &str) -> Vec<[String; 3]> {
    let class = jzon::parse(&grade(course, "class --class --json")).unwrap();
    let standing = |student: &JsonValue| {
        let grade = student["exercises"].members().find(|it| it["name"] == name).unwrap();
        let notes = Vec::from_iter(student["notes"].members().map(JsonValue::to_string));
        [student["student"].to_string(), grade["status"].to_string(), notes.join(" ")]
    };
    class["students"].members().map(standing).collect()
}

/// A right answer to `flood_fill` that is like no other with another `number`.
fn own_answer(course: &Checkout, number: usize) -> String {
    course.solution("flood_fill").replacen("-> usize {", &format!("-> usize {{ _ = {number};"), 1)
}

#[test]
fn work_is_found_at_any_depth_and_under_any_likely_name() {
    let course = Checkout::fresh();
    let places = [
        ("a", "flood_fill.rs", ""),
        ("b", "作业 1/upload/mazebook-main/Tests/Exercises/SRC/Bin/Flood_Fill.RS", ""),
        ("c", "c_4711_flood-fill (2).rs", "Graded c_4711_flood-fill (2).rs as flood_fill."),
        ("d", "flood_fill.rs.txt", "Graded flood_fill.rs.txt as flood_fill."),
        ("e", "course/tests/exercises/src/bin/flood_fill.rs", ""),
        (
            "f",
            "bin/flood_fill.rs",
            "flood_fill has 2 files: graded bin/flood_fill.rs, not flood_fill.rs.",
        ),
        (
            "g",
            "new/flood_fill.rs",
            "flood_fill has 2 files: graded new/flood_fill.rs, not bin/flood_fill.rs.",
        ),
        (
            "h",
            "try10/flood_fill.rs",
            "flood_fill has 3 files: graded try10/flood_fill.rs, not try1/flood_fill.rs, try9/flood_fill.rs.",
        ),
    ];
    for (number, (student, place, _)) in places.iter().enumerate() {
        course.write(&format!("class/{student}/{place}"), own_answer(&course, number));
    }
    for litter in [
        "a/__MACOSX/._flood_fill.rs",
        "e/course/Cargo.toml",
        "e/course/book/en/exercises/flood_fill.md",
        "e/course/src/chapters/both_ends.rs",
        "e/course/target/learn/flood_fill.rs",
        "e/course/tests/exercises/saved/flood_fill-1.rs",
        "e/course/tests/judge/answers/flood_fill/solution.rs",
        "e/course/README.md",
        "f/flood_fill.rs",
        "h/try1/flood_fill.rs",
        "h/try9/flood_fill.rs",
    ] {
        course.write(&format!("class/{litter}"), "fn broken(");
    }
    course.write("class/g/bin/flood_fill.rs", course.read(&file("flood_fill")));
    let expected = places.map(|(student, _, notes)| [student, "passed", notes]);
    assert_eq!(standings(&course, "flood_fill"), expected);
}

#[test]
fn nothing_is_skipped_silently_and_nothing_stops_the_rest() {
    let course = Checkout::fresh();
    let answer = own_answer(&course, 0).into_bytes();
    let hand_ins = [
        ("a", "work.zip", answer.clone(), "work.zip has to be unpacked"),
        ("b", "flood_fill.docx", answer.clone(), "flood_fill.docx is not a .rs file"),
        ("c", "homework.rs", answer.clone(), "homework.rs is named after no exercise"),
        ("d", "flood_fill.rs", b"PK\x03\x04\0\0".to_vec(), "it is not a text file"),
        ("e", "flood_fill.rs/inside", answer.clone(), "Cannot read flood_fill.rs"),
        ("f", "flood_fill.rs", vec![b' '; 2 << 20], "over a megabyte"),
        ("g", "saved/flood_fill-1.rs", answer.clone(), "is a saved copy"),
        ("h", "photo.jpg", Vec::new(), "There is nothing to grade."),
    ];
    for (student, file, bytes, _) in &hand_ins {
        course.write(&format!("class/{student}/{file}"), bytes);
    }
    course.write("class/z/flood_fill.rs", answer);
    for file in ["wang.zip", "y/第二题.txt", "y/作业.docx", "y/flat_index/main.txt", "z.zip"] {
        course.write(&format!("class/{file}"), "");
    }
    let standings = standings(&course, "flood_fill");
    for ([_, status, notes], (student, .., note)) in standings.iter().zip(hand_ins) {
        assert!(status == "not started" && notes.contains(note), "{student}: {status}. {notes}");
    }
    let packed = "Not graded: wang.zip has to be unpacked first. There is nothing to grade.";
    let unused = "Not used: flat_index/main.txt, 作业.docx, 第二题.txt. There is nothing to grade.";
    assert_eq!(
        standings[8..],
        [["wang.zip", "not started", packed], ["y", "not started", unused], ["z", "passed", ""]]
    );
    course.expect("learn grade class --class", 0, "z.zip is in no student's folder");
    course.expect("learn grade class/c --class", 2, "no students' folders");
    course.expect("learn grade class/e", 2, "Cannot read flood_fill.rs");
}

#[test]
fn copies_are_noted_and_change_no_grade() {
    let course = Checkout::fresh();
    let disguised = |source: &str| {
        let renamed = source.replace("search(", "寻路(").replace("here", "at").replace("next", "n");
        format!("/* My own work. */ {}", renamed.replace("\n    ", "\n\n\t// Then:\n\t"))
    };
    let model = course.solution("queue_search");
    let own = model
        .replace("    loop {", "    while true {")
        .replace("\n    }\n}", "\n    }\n    None\n}");
    let pasted = "Contains a model solution: queue_search.";
    let tested =
        "#[cfg(test)] use std::{fs, io};\n".to_owned() + &disguised(&own) + "#[test] fn works() {}";
    // The disguise renames the function that the judge calls.
    let rewired =
        "The `harness::judge!` line of queue_search is not the starter's: check what it calls.";
    let answers = [
        ("a", disguised(&model), "passed", &*format!("{pasted} {rewired}")),
        ("b", own.clone(), "passed", "Same as c: queue_search."),
        ("c", tested, "passed", &*format!("Same as b: queue_search. {rewired}")),
        ("d", model.replace("pop_front", "pop_back"), "failed", ""),
        ("e", model.clone() + "#[test] fn works() {}", "passed", pasted),
        ("f", model.clone() + "const MINE: [u8; 1] = [0];", "passed", pasted),
    ];
    for (student, source, ..) in &answers {
        course.write(&format!("class/{student}/queue_search.rs"), source);
        for short in ["king_estimate", "fix_dijkstra"] {
            course.write(&format!("class/{student}/{short}.rs"), course.solution(short));
        }
    }
    let expected = answers.map(|(student, _, status, notes)| [student, status, notes]);
    assert_eq!(standings(&course, "queue_search"), expected);
}

#[test]
fn an_answer_that_may_pass_by_other_code_is_noted() {
    let course = Checkout::fresh();
    let rewired =
        "The `harness::judge!` line of flood_fill is not the starter's: check what it calls.";
    let borrowed = "flood_fill takes in another file: check whose code that is.";
    course.write("other.rs", "");
    let other = course.root.join("other.rs");
    let own = |number| own_answer(&course, number);
    let answers = [
        ("a", own(0).replace("room_size", "count"), "passed", rewired),
        ("b", own(1) + &format!("include!({other:?});"), "passed", borrowed),
        ("c", own(2) + &format!("#[path = {other:?}] mod other;"), "passed", borrowed),
        ("d", own(3).replace("|case, _|", "\n|case,_| // Mine.\n"), "passed", ""),
        ("e", own(4) + "fn odd(include: u8) -> bool { include != 0 }", "passed", ""),
    ];
    for (student, source, ..) in &answers {
        course.write(&format!("class/{student}/flood_fill.rs"), source);
    }
    let expected = answers.map(|(student, _, status, notes)| [student, status, notes]);
    assert_eq!(standings(&course, "flood_fill"), expected);
}

#[test]
fn the_csv_is_safe_in_a_spreadsheet_and_alike_in_every_language() {
    let mut course = Checkout::fresh();
    for student in ["=1+1", "0012345", "12345", "202400001234", "Li, Na", "li;=2+2", "张三"] {
        course.write(&format!("class/{student}/worst_case.rs"), course.solution("worst_case"));
    }
    course.write("class/张三/labyrinth_search.rs", "fn broken(");
    course.write("class/张三/flood_fill.rs", "fn broken(");
    let expected = "\u{feff}\
        student,worst_case,labyrinth_search,erase_dead_ends,passed,failed,not started,total,score,notes\r\n\
        '0012345,passed,not started,not started,1,0,2,3,,\r\n\
        12345,passed,not started,not started,1,0,2,3,,\r\n\
        '202400001234,passed,not started,not started,1,0,2,3,,\r\n\
        '=1+1,passed,not started,not started,1,0,2,3,,\r\n\
        \"Li, Na\",passed,not started,not started,1,0,2,3,,\r\n\
        li;'=2+2,passed,not started,not started,1,0,2,3,,\r\n\
        张三,passed,failed,not started,1,1,1,3,,\r\n";
    assert_eq!(grade(&course, "class --class --csv --chapters 2"), expected);
    course.environment.push(("MAZEBOOK_LANG", "zh".to_owned()));
    grade(&course, "class --class --csv --chapters 2-2 --output class/grades.csv");
    assert_eq!(course.read("class/grades.csv"), expected);
    let table = grade(&course, "class --class --chapters 2");
    let widths = Vec::from_iter(table.lines().map(str::width));
    assert_eq!(widths, [40, 34, 34, 34, 34, 34, 34, 34], "nobody has a score:\n{table}");
}

#[test]
fn a_project_that_passes_has_a_score_in_every_form() {
    let course = Checkout::fresh();
    let model = course.solution("micromouse");
    course.write("class/a/micromouse.rs", &model);
    course.write("class/b/micromouse.rs", model.replace("if is_proved", "if true"));
    course.write("class/c/micromouse.rs", model.replace("robot.go(cell);", ""));
    let class = jzon::parse(&grade(&course, "class --class --json --seed 7")).unwrap();
    let column = |key: &str| Vec::from_iter(class["students"].members().map(|it| it[key].dump()));
    assert_eq!(column("medal"), ["\"gold\"", "\"bronze\"", "null"]);
    let [best, next, none] = column("score").try_into().unwrap();
    assert_eq!(none, "null");

    let csv = grade(&course, "class --class --csv --seed 7");
    let place = csv.split(',').position(|heading| heading == "score").unwrap();
    let scores = Vec::from_iter(csv.lines().map(|row| row.split(',').nth(place).unwrap()));
    assert_eq!(scores, ["score", &best, &next, ""]);
    let table = course.expect("learn grade class --class --seed 7", 0, "For gold, score ");
    assert!(table.lines().any(|row| row.starts_with("b ") && row.ends_with(&next)), "{table}");
    course.expect("learn grade class/a --seed 7", 0, &format!("Score {best}: gold"));
}

#[test]
fn the_commonest_mistake_comes_first() {
    let course = Checkout::fresh();
    for student in ["a", "b"] {
        let wrong = course.solution("queue_search").replace("pop_front", "pop_back");
        course.write(&format!("class/{student}/queue_search.rs"), wrong);
    }
    course.write("class/c/flood_fill.rs", "fn broken(");
    let printed = course.expect("learn grade class --class --csv", 0, "Judged 2 of 2");
    let summary = Vec::from_iter(printed.lines().skip_while(|it| !it.starts_with("Mistakes")));
    assert!(
        summary[1].starts_with("    2  ") && summary[1].ends_with("(queue_search)"),
        "{printed}"
    );
    assert_eq!(summary[2], "    1  Failures with no name (flood_fill)");
    let class = jzon::parse(&grade(&course, "class --class --json")).unwrap();
    let first = r#"{"mistake":"wrong-end","students":["a","b"],"exercises":["queue_search"]}"#;
    assert_eq!(class["mistakes"][0].dump(), first);
}

#[test]
fn one_students_json_keeps_its_keys_in_every_language() {
    let mut course = Checkout::fresh();
    course.environment.push(("MAZEBOOK_LANG", "zh".to_owned()));
    course.answer("worst_case", course.solution("worst_case"));
    let grade = grade(&course, ". --json --seed 7 --chapters 2");
    let start = r#"{"seed":7,"passed":1,"total":3,"exercises":[{"name":"worst_case","chapter":"labyrinth","status":"passed","mistake":null,"report":null},"#;
    let json = jzon::parse(&grade).unwrap();
    assert!(json.dump().starts_with(start) && json.len() == 4, "{grade}");
}

#[test]
fn bad_options_are_refused_before_any_work() {
    let course = Checkout::fresh();
    for chapters in ["0", "3-1", "1-999", "bfs", "1,"] {
        course.expect(&format!("learn grade --chapters {chapters}"), 2, "write chapters from 1");
    }
    course.expect("learn grade nowhere --class", 2, "cannot read nowhere");
    course.expect("learn grade --csv --output nowhere/grades.csv", 2, "no such file or folder");
    course.expect(&format!("learn grade --csv --output {}", file("flood_fill")), 2, "CSV");
    assert!(fs::metadata(course.root.join(file("flood_fill"))).unwrap().len() > 0);
}
