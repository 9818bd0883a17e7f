//! Proves the judge on the code in `answers`, and that the exercises are shipped unsolved.

mod known;
mod seeds;
mod testing;

use std::fs;
use std::sync::LazyLock;

use harness::serve::STACK_BYTES;
use harness::{Answer, lines, reference};
use judge::{EXERCISES, Exercise, Judge, Medal, Status, Verdict, WORDS, parallel};
use known::Known;
use mazebook::chapters::{astar, bfs, count, dfs, dijkstra, labyrinth, random};
use mazebook::course::CHAPTERS;
use mazebook::maze::{Moves, Terrain};
use mazebook::words::Language::{self, English};
use mazebook::{Counters, Grid, Maze, Step};

static JUDGE: LazyLock<Judge> = LazyLock::new(|| Judge::open(0, English).unwrap());

#[test]
fn each_exercise_is_shipped_as_its_page_and_starter_give_it() {
    assert_eq!(
        fs::read_dir(JUDGE.course.path("tests/exercises/src/bin")).unwrap().count(),
        EXERCISES.len()
    );
    for exercise in EXERCISES {
        let shipped = fs::read_to_string(JUDGE.course.path(&exercise.file())).unwrap();
        assert!(
            shipped == JUDGE.course.starter(exercise, English).unwrap(),
            "run `MAZEBOOK_LANG=en cargo learn reset {}`",
            exercise.name
        );
    }
}

#[test]
fn every_starter_compiles_and_fails() {
    for exercise in EXERCISES {
        let verdict =
            JUDGE.judge(exercise, &JUDGE.course.starter(exercise, English).unwrap()).unwrap();
        let fails = matches!(&verdict, Verdict { status: Status::Failed, report, .. } if !report.contains("not compile"));
        assert!(fails, "{}: {verdict:?}", exercise.name);
    }
}

#[test]
fn the_table_is_in_the_order_of_the_book() {
    let place = |exercise: &Exercise| {
        CHAPTERS.iter().position(|chapter| chapter.name == exercise.chapter).expect(exercise.name)
    };
    assert!(EXERCISES.is_sorted_by_key(place));
}

/// `source` with four fifths of its memory, its steps and this stack used up before it is called.
fn with_a_fifth(source: &str, stack_bytes: usize) -> String {
    let wrapper = include_str!("known/fifth.rs");
    format!("mod answer {{ {source} }}\nconst STACK_BYTES: usize = {stack_bytes};\n{wrapper}")
}

#[test]
fn right_answers_pass_with_a_fifth_of_the_stack_the_memory_and_the_steps() {
    let right = Vec::from_iter(known::all().into_iter().filter(Known::is_right));
    for exercise in EXERCISES {
        let count = right.iter().filter(|known| known.exercise.name == exercise.name).count();
        assert!(count >= 2, "{} needs a second right answer", exercise.name);
    }
    let judge = Judge::open(2024, English).unwrap();
    parallel::map(&right, |Known { exercise, label, source }| {
        let has_arrays = label.starts_with("right.arrays");
        let source =
            with_a_fifth(source, if has_arrays { STACK_BYTES } else { exercise.stack_bytes() });
        let verdict = judge.judge(exercise, &source).unwrap();
        assert_eq!(verdict.status, Status::Passed, "{}/{label}: {}", exercise.name, verdict.report);
    });
}

#[test]
fn the_stack_grows_for_arrays_when_code_is_judged_or_only_run() {
    let known =
        known::all().into_iter().find(|it| it.label == "right.arrays_of_megabytes").unwrap();
    assert_eq!(JUDGE.passes(known.exercise, &known.source).unwrap(), Some(true));
    let compiled = JUDGE.compile(known.exercise, &known.source).unwrap().unwrap();
    assert!(compiled.run(judge::Input::Example, 0).unwrap().is_right());
}

/// A computer that copies slowly is stood in for by code that copies more.
#[test]
fn copying_is_off_the_clock_and_a_search_beside_it_is_not() {
    let exercise = Exercise::named("erase_dead_ends").unwrap();
    let solution = JUDGE.course.answer(exercise, "solution").unwrap();
    let copies = "path.insert(0, cell); path.remove(0); path = path.clone(); path.push(cell);";
    let once = format!("if walk.len() == 60_000 && walk[1].row == 0 {{ {copies} path.pop(); }}");
    for (work, status) in [("", Status::Passed), ("_ = path.contains(&cell);", Status::Failed)] {
        let source =
            solution.replace("path.push(cell);", &format!("{work} {once} path.push(cell);"));
        assert_eq!(JUDGE.judge(exercise, &source).unwrap().status, status);
    }
}

#[test]
fn each_way_of_exploring_wins_its_medal_whatever_the_seed() {
    let medals = [
        ("right", None),
        ("right.whole_maze", Some(Medal::Bronze)),
        ("right.stops_at_the_goal", Some(Medal::Bronze)),
        ("right.there_and_back", Some(Medal::Silver)),
        ("solution", Some(Medal::Gold)),
    ];
    let robots = Vec::from_iter(known::all().into_iter().filter(|it| it.exercise.is_scored()));
    for seed in [0, 1, 2024] {
        let judge = Judge::open(seed, English).unwrap();
        parallel::map(&medals, |&(label, medal)| {
            let Known { exercise, source, .. } =
                robots.iter().find(|it| it.label == label).unwrap();
            let Verdict { score, report, .. } = judge.judge(exercise, source).unwrap();
            assert_eq!(score.expect(&report).medal(), medal, "{label}, seed {seed}: {report}");
        });
    }
}

#[test]
fn a_score_comes_with_the_maze_on_which_most_was_lost() {
    let known = known::all().into_iter().find(|it| it.label == "right.stops_at_the_goal").unwrap();
    let report = JUDGE.judge(known.exercise, &known.source).unwrap().report;
    let file = report.split_whitespace().find(|word| word.ends_with(".maze")).expect(&report);
    let maze = JUDGE.course.read(file).unwrap().parse().unwrap();
    let compiled = JUDGE.compile(known.exercise, &known.source).unwrap().unwrap();
    let again =
        compiled.run(judge::Input::Own(maze), judge::page::PRINTABLE).unwrap().report("", English);
    assert!(report.contains("56 and 56 moves, and the gold robot's 16 and 16"), "{report}");
    assert!(again.contains("16 by the shortest way, 56 in your first run"), "{again}");
}

/// `mistakes.rs` judges the wrong answers that have a name to get.
#[test]
fn wrong_answers_fail() {
    let wrong = Vec::from_iter(known::all().into_iter().filter(|known| known.mistake() == "wrong"));
    parallel::map(&wrong, |Known { exercise, label, source }| {
        assert_eq!(
            JUDGE.passes(exercise, source).unwrap(),
            Some(false),
            "{}/{label}",
            exercise.name
        );
    });
}

#[test]
fn files_solved_under_the_first_release_still_pass() {
    for section in include_str!("../answers/released.txt").split("== ").skip(1) {
        let lines = Vec::from_iter(section.lines());
        let [name, imports @ .., last_line] = &lines[..] else { panic!("{section}") };
        let exercise = Exercise::named(name).unwrap();
        let solution = JUDGE.course.answer(exercise, "solution").unwrap();
        let (code, _) = solution.split_once("harness::judge!").unwrap();
        let source = format!("mod released {{ {} }}\n{code}{last_line}", imports.concat());
        let verdict = JUDGE.judge(exercise, &source).unwrap();
        assert_eq!(verdict.status, Status::Passed, "{name}: {}", verdict.report);
    }
}

#[test]
fn a_verdict_quotes_the_task_word_for_word() {
    let squeezed = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '\\', "");
    for language in Language::all() {
        for (key, sentence) in WORDS.entries(language) {
            let Some((name, _)) = key.strip_prefix("task.").and_then(|it| it.split_once('.'))
            else {
                continue;
            };
            let page = JUDGE.course.page(Exercise::named(name).expect(key), language).unwrap();
            for part in sentence.trim_end_matches(['.', '。']).split('…') {
                assert!(squeezed(&page.task).contains(&squeezed(part)), "{key} in {language:?}");
            }
        }
    }
}

#[test]
fn cases_go_to_the_size_that_the_task_states_and_no_further() {
    for exercise in EXERCISES.iter().filter(|exercise| !exercise.has_one_case()) {
        let sentence = exercise.rule(&["size"]).in_language(English).replace(',', "");
        let prose = sentence.split('`').step_by(2).flat_map(|it| it.split([' ', '.']));
        let stated: usize = prose.flat_map(str::parse).max().expect(exercise.name);
        let cases = exercise.cases(0);
        let most = |size: fn(&harness::Case) -> usize| cases.iter().map(size).max().unwrap();
        let [height, width] = [most(|case| case.height()), most(|case| case.width())];
        if sentence.contains("any shape") {
            assert_eq!([height, width], [stated; 2], "{}", exercise.name);
        }
        let area = most(|case| case.area());
        let highest =
            |case: &_| lines::numbers(case).unwrap_or_default().concat().into_iter().max();
        let reached = match exercise.format() {
            Some(_) if height == 1 => cases.iter().filter_map(highest).max().unwrap(),
            Some(_) => height,
            None if sentence.contains("cells") => area,
            None => width,
        };
        assert_eq!(reached, stated, "{}", exercise.name);
        assert!(cases.len() >= 200 && exercise.admits(&exercise.example()), "{}", exercise.name);
    }
}

#[test]
fn a_learners_maze_becomes_a_case_or_is_refused_with_the_reason() {
    let case_of = |name, maze: &Maze| {
        Exercise::named(name).unwrap().case_of(maze).map_err(|why| why.in_language(English))
    };
    let maze: Maze = "S.#......\n........G".parse().unwrap();
    let weights = |weight| Grid::new(2, 9, weight);
    let hilly = maze.clone().with_terrain(Terrain::Climb(weights(9))).unwrap();
    assert_eq!(case_of("stack_search", &maze).unwrap().maze(), maze);
    assert_eq!(case_of("heap_search", &hilly).unwrap().cells.cells()[..3], *b"99#");
    assert_eq!(case_of("nearest_exit", &maze).unwrap().cells[maze.goal()], b'E');
    for (name, maze, reason) in [
        ("flood_tile", maze.clone(), "8 × 8"),
        ("dig_maze", maze.clone(), "odd"),
        ("queue_search", hilly, "flat ground"),
        ("heap_search", maze.clone().with_moves(Moves::Eight), "four moves"),
        ("heap_search", maze.with_terrain(Terrain::Climb(weights(10))).unwrap(), "0 to 9"),
    ] {
        assert!(case_of(name, &maze).unwrap_err().contains(reason), "{name}");
    }
}

/// The tasks speak of the chapters' searches, and the judge runs its own copies.
#[test]
fn the_reference_searches_take_the_chapters_steps() {
    fn steps<T>(search: impl FnOnce(&mut Vec<Step>) -> T) -> (T, Vec<Step>) {
        let mut steps = Vec::new();
        (search(&mut steps), steps)
    }
    let cases = Exercise::named("guided_search").unwrap().cases(0);
    for maze in cases.iter().filter(|case| case.area() < 2000).map(|case| case.maze()) {
        let maze = &maze;
        for weight in [0, 1, 10] {
            let estimate = |cell| astar::estimate(maze)(cell) * weight;
            assert_eq!(
                steps(|it| reference::cheapest_first(maze, weight, it)),
                steps(|it| dijkstra::cheapest_first(maze, estimate, it))
            );
        }
        if maze.is_plain() {
            assert_eq!(
                steps(|it| reference::with_stack(maze, it)),
                steps(|it| dfs::search(maze, it))
            );
            assert_eq!(
                steps(|it| reference::with_queue(maze, it)),
                steps(|it| bfs::search(maze, it))
            );
            assert_eq!(
                steps(|it| reference::probing(maze, &mut |_| 0, it)),
                steps(|it| labyrinth::search(maze, it))
            );
            assert_eq!(reference::shortest_paths(maze), count::count(maze, ()));
        }
    }
}

/// The task speaks of the chapter's search, and its answer comes from an argument.
#[test]
fn random_probing_averages_what_average_probe_expects() {
    mod solution {
        include!("../answers/average_probe/solution.rs");
    }
    let cases = Exercise::named("average_probe").unwrap().cases(0);
    for case in cases.iter().filter(|case| case.area() <= 20) {
        let (maze, mut counters) = (case.maze(), Counters::default());
        (0..400).for_each(|seed| _ = random::search(&maze, seed, &mut counters));
        let Answer::Text(expected) = solution::SOLVER(case, &mut ()) else { panic!("{maze}") };
        let expected: f64 = expected.parse().unwrap();
        assert!((counters.examined as f64 / 400.0 - expected).abs() <= expected / 12.0, "{maze}");
    }
}
