//! Recorded runs, their scenes, and the pictures and pages made from them.

use std::iter;

use mazebook::chapters::random::seeded;
use mazebook::course::{Algorithm, Lesson, Subject};
use mazebook::maze::{Moves, samples};
use mazebook::render::html::{self, Lane};
use mazebook::render::svg;
use mazebook::replay::{Frame, Language, Logged, Refusal, Run};
use mazebook::{Cost, Grid, Maze, Point, Step, listing};
use rand::{Rng, RngExt};

use crate::{any_maze, snapshot::snapshot};

fn record(lesson: &str, maze: &Maze) -> Result<Run, Refusal> {
    Run::record(Lesson::named(lesson).unwrap(), maze, 1)
}

/// A run of `lesson` on `maze`, with eight moves if it cannot do with four.
fn run_on(lesson: &'static Lesson, maze: &Maze) -> Run {
    let moves = if (lesson.suits)(maze) { Moves::Four } else { Moves::Eight };
    Run::record(lesson, &maze.clone().with_moves(moves), 1).unwrap()
}

fn sample_run(lesson: &'static Lesson) -> Run {
    run_on(lesson, &samples::song())
}

fn room(height: usize, width: usize) -> Maze {
    let corner = Point::new(height - 1, width - 1);
    Maze::new(Grid::new(height, width, true), Point::default(), corner).unwrap()
}

#[test]
fn the_front_of_the_list_is_what_the_search_takes_next() {
    for maze in any_maze::weighted(60, 7) {
        for lesson in ["dfs", "labyrinth", "bfs", "both-ends", "dijkstra", "astar", "greedy"] {
            let run = record(lesson, &maze).unwrap();
            for (position, next) in run.steps().iter().enumerate() {
                let (cell, is_stale) = match next.step {
                    Step::Examine { cell } | Step::Backtrack { cell } => (cell, false),
                    Step::Skip { cell } => (cell, true),
                    _ => continue,
                };
                let front = run.scene(position).waiting[0];
                assert_eq!((front.cell, front.is_stale), (cell, is_stale), "{lesson}\n{maze}");
            }
        }
    }
}

#[test]
fn every_step_lights_a_line_of_both_listings() {
    for lesson in Lesson::all() {
        let run = sample_run(lesson);
        let tags = listing::pseudocode(lesson.source).into_iter().filter_map(|line| line.verb);
        let verbs: Vec<_> = tags.flat_map(|tag| tag.split(' ')).collect();
        for scene in (1..=run.end()).map(|position| run.scene(position)) {
            assert!(verbs.contains(&scene.verb().unwrap()), "{lesson:?}: {:?}", scene.last());
            assert!(
                scene.last().is_none_or(|last| last.line > 0),
                "{lesson:?}: {:?}",
                scene.last()
            );
        }
    }
}

#[test]
fn a_turn_lights_the_line_that_pops_and_a_visit_the_line_that_pushes() {
    for (name, pop, push) in [
        ("dfs", "stack.pop()", "stack.push("),
        ("bfs", "queue.pop_front()", "queue.push_back("),
        ("astar", "heap.pop()", "heap.push("),
    ] {
        let run = record(name, &samples::song()).unwrap();
        let code = run.lesson().listing().lines;
        let lit = |position| -> String {
            run.scene(position).lines().iter().map(|&line| code[line as usize - 1]).collect()
        };
        assert!(lit(2).contains(pop) && lit(2).contains("is_goal"), "{}", lit(2));
        assert!(lit(3).contains(push) && !lit(3).contains(pop), "{}", lit(3));
    }
}

#[test]
fn a_search_that_ignores_weights_still_shows_what_its_path_costs() {
    for maze in any_maze::weighted(60, 7).filter(|maze| !maze.is_plain()) {
        for search in [Algorithm::Bfs, Algorithm::Labyrinth, Algorithm::Fast, Algorithm::Astar] {
            let (run, path) = Run::record_search(search, &maze, 0).unwrap();
            let cost = maze.cost_of(&path.unwrap_or_default()).to_string();
            let counters = run.scene(run.end()).counters(Language::English);
            assert_eq!(counters.last(), Some(&("path cost".to_owned(), cost)), "{search:?}");
        }
    }
}

#[test]
fn the_additions_that_are_shown_come_to_each_final_count() {
    for maze in any_maze::plain(60, 6) {
        let run = record("count", &maze).unwrap();
        for (position, next) in run.steps().iter().enumerate().skip(1) {
            if let Step::Tally { cell, paths } = next.step {
                assert_eq!(run.scene(position).numbers[cell], Some(paths), "on\n{maze}");
            }
        }
    }
}

#[test]
fn a_tile_floods_in_waves_and_a_new_round_begins_a_new_flood() {
    let run = record("fast", &"S.#G\n....".parse().unwrap()).unwrap();
    let waves = (2..=5).map(|position| run.scene(position));
    let waves = Vec::from_iter(waves.map(|scene| (scene.focus().len(), scene.is_spreading())));
    assert_eq!(waves, [(1, false), (1, true), (2, false), (1, true)]);
}

#[test]
fn only_a_shuffle_passes_ways_over() {
    let second_step = |lesson| {
        let run = record(lesson, &room(2, 2)).unwrap();
        (run.scene(2).passed_over().len(), run.scene(2).verb())
    };
    assert_eq!(second_step("random"), (1, Some("shuffle")));
    assert_eq!(second_step("labyrinth"), (0, Some("advance")));
}

#[test]
fn a_comment_moves_no_line_of_a_listing() {
    let plain = Algorithm::Dfs.lesson();
    let notes = "\n\n    // A note.\n    while let";
    let source = format!("// A note.\n{}", plain.source.replace("\n    while let", notes)).leak();
    let annotated = Lesson { main_loop: (source, "search"), ..*plain };
    assert_eq!(annotated.listing(), plain.listing());
}

#[test]
fn other_code_is_shown_with_no_container() {
    let own = record("bfs", &samples::song()).unwrap();
    let run = Run::new(Algorithm::Bfs, samples::song(), own.steps().to_vec()).unwrap();
    let scene = run.scene(3);
    assert_eq!((scene.waiting.len(), scene.list_name(Language::English)), (0, None));
    assert_eq!(scene.sentence(Language::English), "Reach (1, 0) from (0, 0), and mark it.");
    assert_eq!(scene.lines(), [own.steps()[2].line]);
}

/// On a corridor, so that the sentences do not depend on the order in which sides are tried.
#[test]
fn each_verb_has_its_sentence() {
    let mut text = String::new();
    for lesson in Lesson::all() {
        let run = match lesson.subject {
            Subject::Search(_) | Subject::Analysis(_) => run_on(lesson, &"S.G".parse().unwrap()),
            Subject::Graph(_) | Subject::Puzzle(_) => continue,
            Subject::Board(_) | Subject::Generator(..) | Subject::Heap(_) => sample_run(lesson),
        };
        let mut told = Vec::new();
        for language in Language::all() {
            text += &format!("# {}\n", lesson.title().in_language(language));
        }
        for scene in (1..=run.end()).map(|position| run.scene(position)) {
            if !told.contains(&scene.verb()) {
                told.push(scene.verb());
                text.extend(Language::all().map(|language| scene.sentence(language) + "\n"));
            }
        }
        text += "\n";
    }
    snapshot!("stepper", "sentences", text);
}

#[test]
fn a_tape_holds_the_whole_run() {
    for (maze, lesson) in any_maze::weighted(90, 6).zip(iter::repeat_with(Lesson::all).flatten()) {
        if let Ok(run) = Run::record(lesson, &maze, 1) {
            let tape = run.to_tape();
            assert_eq!(Run::from_tape(&format!("{tape} 1")), None);
            assert_eq!(Run::from_tape(&tape), Some(run));
        }
    }
}

fn any_step(rng: &mut impl Rng) -> Step {
    let mut anywhere = || rng.random_range(0..7_usize).wrapping_sub(1);
    let [cell, from] = [(); 2].map(|()| Point::new(anywhere(), anywhere()));
    let steps = [
        Step::Start { cell },
        Step::Visit { cell, from },
        Step::Relax { cell, from, cost: Cost::INFINITE },
        Step::Examine { cell },
        Step::Skip { cell },
        Step::Advance { cell, from: Some(from) },
        Step::Backtrack { cell },
        Step::Tally { cell, paths: f64::INFINITY },
        Step::Flood { corner: cell, cells: rng.random() },
        Step::Retrace { cell, from },
        Step::Found { cell },
    ];
    steps[rng.random_range(0..steps.len())]
}

#[test]
fn steps_that_make_no_sense_are_still_shown() {
    let mut rng = seeded(0);
    for lesson in Lesson::all() {
        let steps = (0..200).map(|line| Logged { step: any_step(&mut rng), line }).collect();
        let run = Run::new(lesson, samples::song(), steps).unwrap();
        assert_eq!(Run::from_tape(&run.to_tape()).as_ref(), Some(&run));
        for scene in (0..=run.end()).step_by(3).map(|position| run.scene(position)) {
            assert!(html::stage(&scene, Language::English, svg::Room::PHONE).contains("</svg>"));
            assert!(scene.sentence(Language::English).ends_with('.'));
        }
    }
}

#[test]
fn a_learners_text_stays_text() {
    let run = record("bfs", &samples::song()).unwrap();
    let hostile = "</script><img src=x onerror=\"alert(1)\">";
    let page =
        html::page(hostile, &[Lane::of_source(hostile, &run, hostile)], 0, Language::English);
    assert!(!page.contains("<img") && page.matches("</script>").count() == 1);
}

#[test]
fn a_run_too_long_to_be_useful_is_refused_with_its_size() {
    let refusal = |lesson, maze| record(lesson, &maze).unwrap_err().to_string();
    assert!(refusal("bfs", room(600, 500)).contains("600 × 500"));
    assert!(refusal("dark", room(65, 64)).contains("limit is 4096 cells"));
    assert!(refusal("queens", room(12, 1)).contains("12 queens"));
    assert!(refusal("bfs", room(512, 512)).contains("524289 steps"));
}

/// The README shows `book/picture/readme.snap.svg`.
#[test]
fn the_readmes_picture_is_what_the_code_draws() {
    let maze = samples::deng();
    let mut picture = String::from(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 1224 462\" fill=\"#1c2330\" \
         font-family=\"system-ui, sans-serif\" text-anchor=\"middle\">\n\
         <rect width=\"1224\" height=\"462\" rx=\"12\" fill=\"#fff\"/>\n",
    );
    let panels = [
        (Algorithm::Labyrinth, "Backtracking"),
        (Algorithm::Bfs, "Breadth-first search"),
        (Algorithm::Astar, "A*"),
    ];
    for (left, (search, title)) in (8..).step_by(404).zip(panels) {
        let mut frame = Frame::new(&maze);
        let cells = search.run(&maze, 0, &mut frame).unwrap().len();
        let (drawing, examined) = (svg::document(&maze, &frame), frame.counters.examined);
        picture += &format!(
            "<g transform=\"translate({left} 8)\">{drawing}\n\
             <text x=\"202\" y=\"415\" font-size=\"20\" font-weight=\"600\">{title}</text>\n\
             <text x=\"202\" y=\"438\" font-size=\"16\">{examined} cells examined, \
             {cells} on the path</text></g>\n"
        );
    }
    insta::with_settings!({
        snapshot_path => "../../book/picture",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_binary_snapshot!("readme.svg", (picture + "</svg>\n").into_bytes());
    });
}

#[test]
fn a_large_picture_takes_room_by_the_strip_and_not_by_the_cell() {
    let maze = room(100, 300);
    let mut frame = Frame::new(&maze);
    Algorithm::Bfs.run(&maze, 0, &mut frame);
    assert!(svg::document(&maze, &frame).to_string().len() < 6000);
}
