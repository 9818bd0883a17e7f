//! The course as a reader of Chinese meets it.

use judge::{Comments, EXERCISES};

use crate::checkout::{Checkout, file};

fn in_chinese() -> Checkout {
    let mut course = Checkout::fresh();
    course.environment.push(("MAZEBOOK_LANG", "zh".to_owned()));
    course
}

/// Fails if `text` has four words of English in a row, outside code.
#[track_caller]
fn assert_chinese(text: &str) {
    for prose in text.split('`').step_by(2).flat_map(str::lines).filter(|it| !it.contains("cargo "))
    {
        let is_word =
            |word: &&str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase());
        let words = Vec::from_iter(prose.split(' '));
        assert!(!words.windows(4).any(|words| words.iter().all(is_word)), "{prose}\nin:\n{text}");
    }
}

#[test]
fn untouched_tasks_follow_the_language_and_stay_not_started() {
    let mut course = in_chinese();
    let files =
        |course: &Checkout| Vec::from_iter(EXERCISES.iter().map(|it| course.read(&it.file())));
    course.answer("flood_fill", course.read(&file("flood_fill")) + "// My plan.\n");
    let before = files(&course);
    course.expect("learn", 0, "已完成 0/");
    for ((exercise, now), before) in EXERCISES.iter().zip(files(&course)).zip(&before) {
        match exercise.name {
            "flood_fill" => assert_eq!(&now, before),
            _ => assert_chinese(&Comments::within(&now).join("\n")),
        }
    }
    course.expect("learn check queue_search", 1, "queue_search：未开始");
    course.environment.pop();
    course.expect("learn", 0, "0 of ");
    assert_eq!(files(&course), before);
    let saved = course.root.join("tests/exercises/saved").read_dir().unwrap();
    assert_eq!(Vec::from_iter(saved.map(|it| it.unwrap().file_name())), [".starters"]);
}

#[test]
fn an_untouched_translation_follows_a_change_to_its_starter() {
    let course = in_chinese();
    course.expect("learn", 0, "");
    let starter = "tests/judge/answers/flood_fill/starter.rs";
    course.write(starter, course.read(starter) + "fn helper() {}\n");
    course.expect("learn refresh", 0, "");
    assert!(course.read(&file("flood_fill")).ends_with("fn helper() {}\n"));
}

#[test]
fn a_printed_solution_has_its_comments_in_chinese_and_passes() {
    let course = in_chinese();
    let solution =
        course.expect("learn solution queue_search", 0, "// 评测程序从这里调用你的代码。");
    assert_chinese(&Comments::within(&solution).join("\n"));
    course.answer("queue_search", solution);
    course.expect("learn check queue_search", 0, "通过");
}

#[test]
fn a_failure_and_its_hints_have_no_english_sentence() {
    let course = in_chinese();
    course.answer("queue_search", course.solution("queue_search").replace("pop_front", "pop_back"));
    for (command, status) in
        [("", 0), (" check queue_search", 1), (" hint queue_search 3", 0), (" grade", 0)]
    {
        assert_chinese(&course.expect(&format!("learn{command}"), status, ""));
    }
}

#[test]
fn every_line_of_the_help_and_of_a_refusal_is_chinese() {
    let course = in_chinese();
    let is_translated = |line: &&str| line.is_empty() || !line.is_ascii();
    let overview = course.expect("learn --help", 0, "");
    let commands = overview.split("\n\n").nth(2).unwrap().lines().skip(1);
    for command in
        commands.flat_map(|line| line.split_whitespace().next()).filter(|&it| it != "help")
    {
        let help = overview.clone() + &course.expect(&format!("learn {command} --help"), 0, "");
        assert_eq!(help.lines().find(|line| !is_translated(line)), None, "{help}");
    }
    course.expect("learn hint queue_search 4", 2, "请写 1 到 3 之间的数");
    course.expect("learn check queue_serch", 2, "你是不是想写 `queue_search`？");
}

#[test]
fn the_common_panics_are_told_in_chinese() {
    let course = in_chinese();
    for (code, words) in [
        ("maze.open()[Point::new(7000, 8000)]", "(7000, 8000) 不在这个 "),
        ("maze.open().cells()[9_000_000]", "下标却是 9000000"),
        ("maze.height() - 9_000_000", "减法溢出"),
        ("None::<()>.filter(|()| true).unwrap()", "对 `None` 调用了"),
        ("panic!(\"attempt to add with overflow, I think\")", "with overflow, I think"),
    ] {
        let starter = course.read("tests/judge/answers/forward_path/starter.rs");
        course.answer("forward_path", starter.replace("todo!()", &format!("_ = {code}; None")));
        course.expect("learn check forward_path", 1, words);
    }
}
