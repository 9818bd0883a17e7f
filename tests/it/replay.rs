//! Recorded runs, their scenes, and the pictures and pages made from them.

use mazebook::chapters::random::seeded;
use mazebook::course::{Algorithm, CHAPTERS, Chapter};
use mazebook::maze::samples;
use mazebook::render::html::{self, Lane};
use mazebook::render::svg;
use mazebook::replay::{Frame, Language, Logged, Refusal, Run};
use mazebook::{Cost, Grid, Maze, Point, Step, listing};
use rand::{Rng, RngExt};

use crate::{any_maze, frames::pin};

fn record(chapter: &str, maze: &Maze) -> Result<Run, Refusal> {
    Run::record(Chapter::named(chapter).unwrap(), maze, 1)
}

fn room(height: usize, width: usize) -> Maze {
    let corner = Point::new(height - 1, width - 1);
    Maze::new(Grid::new(height, width, true), Point::default(), corner).unwrap()
}

#[test]
fn the_front_of_the_list_is_what_the_search_takes_next() {
    for maze in any_maze::weighted(60, 7) {
        for chapter in ["dfs", "labyrinth", "bfs", "dijkstra", "astar"] {
            let run = record(chapter, &maze).unwrap();
            for (position, next) in run.steps().iter().enumerate() {
                let (cell, is_stale) = match next.step {
                    Step::Examine { cell } | Step::Backtrack { cell } => (cell, false),
                    Step::Skip { cell } => (cell, true),
                    _ => continue,
                };
                let front = run.scene(position).waiting[0];
                assert_eq!((front.cell, front.is_stale), (cell, is_stale), "{chapter}\n{maze}");
            }
        }
    }
}

#[test]
fn every_step_lights_a_line_of_both_listings() {
    for chapter in CHAPTERS {
        let run = Run::record(chapter, &samples::song(), 1).unwrap();
        let verbs: Vec<_> = listing::pseudocode(chapter.source).iter().map(|it| it.verb).collect();
        let code = Lane::of_chapter(&run).code.unwrap();
        let lines = code.first_line..code.first_line + code.lines.len();
        for scene in (1..=run.end()).map(|position| run.scene(position)) {
            let is_listed = scene.last().is_none_or(|last| lines.contains(&(last.line as usize)));
            assert!(
                verbs.contains(&scene.verb()) && is_listed,
                "{}: {:?}",
                chapter.name,
                scene.last()
            );
        }
    }
}

#[test]
fn each_verb_has_its_sentence() {
    let mut text = String::new();
    for chapter in CHAPTERS {
        let run = Run::record(chapter, &samples::song(), 1).unwrap();
        let mut told = Vec::new();
        for scene in (1..=run.end()).map(|position| run.scene(position)) {
            if !told.contains(&scene.verb()) {
                told.push(scene.verb());
                for language in [Language::English, Language::Chinese] {
                    text += &format!(
                        "{} {}: {}\n",
                        chapter.name,
                        scene.position,
                        scene.sentence(language)
                    );
                }
            }
        }
    }
    pin("stepper", "sentences", &text);
}

#[test]
fn a_tape_holds_the_whole_run() {
    for (maze, chapter) in any_maze::weighted(90, 6).zip(CHAPTERS.iter().cycle()) {
        if let Ok(run) = Run::record(chapter, &maze, 1) {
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
    for chapter in CHAPTERS {
        let steps = (0..200).map(|line| Logged { step: any_step(&mut rng), line }).collect();
        let run = Run::new(chapter, samples::song(), steps).unwrap();
        assert_eq!(Run::from_tape(&run.to_tape()).as_ref(), Some(&run));
        for scene in (0..=run.end()).step_by(3).map(|position| run.scene(position)) {
            assert!(html::stage(&scene, Language::English).contains("</svg>"));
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
    let refusal = |chapter, maze| record(chapter, &maze).unwrap_err().to_string();
    assert!(refusal("bfs", room(600, 500)).contains("600 × 500"));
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
