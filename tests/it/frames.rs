//! Snapshots of whole runs: each turn's steps in words, and then the picture.
//!
//! Nothing is numbered, so a step more or fewer does not change the lines that follow it.

use std::env;
use std::process::Command;

use mazebook::Direction::{Down, Left, Right, Up};
use mazebook::chapters::{count, dfs::Trail, labyrinth::rand_laby};
use mazebook::course::{Algorithm, Lesson};
use mazebook::maze::{Moves, Terrain, samples};
use mazebook::render::{deng, song, terminal};
use mazebook::replay::{Frame, Language::English, Logged, Mark, Run, Scene};
use mazebook::{Grid, Maze, Path, Point, Step, Watch, trace};

use crate::{originals::printed, snapshot::snapshot};

const ALCOVE: &str = include_str!("../../book/mazes/alcove.maze");

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

fn record(lesson: &str, maze: &Maze) -> Run {
    Run::record(Lesson::named(lesson).unwrap(), maze, 1).unwrap()
}

/// Every sentence of `run`, with a picture after each turn. A turn is one pass of the main loop.
fn turns(run: &Run, draw: impl Fn(&Frame) -> String) -> String {
    let goes_on = |next: Scene| {
        let step = next.last().map(|last| last.step);
        matches!(step, Some(Step::Visit { .. } | Step::Relax { .. } | Step::Retrace { .. }))
            || matches!(step, Some(Step::Scan { .. }))
            || next.is_spreading()
    };
    let mut text = String::new();
    for position in 1..=run.end() {
        let scene = run.scene(position);
        text += &(scene.sentence(English) + "\n");
        if scene.last().is_some() && !goes_on(run.scene(position + 1)) {
            text += &(draw(&scene.frame) + "\n");
        }
    }
    text
}

/// The turns in the letters of every text frame, under their legend.
pub fn in_letters(lesson: &str, maze: &Maze) -> String {
    let draw = |frame: &Frame| {
        let letters = frame.cells.map(|&look| terminal::letter(look));
        letters.rows().map(|row| String::from_iter(row) + "\n").collect::<String>()
    };
    let run = record(lesson, maze);
    let drawn: String = (0..=run.end()).map(|position| draw(&run.scene(position).frame)).collect();
    format!("{}\n\n{}", terminal::legend(&drawn).in_language(English), turns(&run, draw))
}

/// The turns in Song's grids, and then the `path`.
fn in_songs_grids(run: &Run, path: Option<Path>) -> String {
    let draw = |frame: &Frame| printed(|out| song::print_maze(frame, out)).replace(" \n", "\n");
    let text = turns(run, |frame| draw(frame).replace("*********\n", ""));
    path.iter().flatten().fold(text, |text, cell| format!("{text}{cell}\n"))
}

fn songs_way(search: Algorithm, maze: &Maze) -> String {
    let (run, path) = Run::record_search(search, maze, 0).unwrap();
    in_songs_grids(&run, path)
}

fn dengs_way(search: Algorithm, maze: &Maze) -> String {
    printed(|out| trace::deng(search, maze, out))
}

/// Set in the copy of this program that plays the reader of the book's page on snapshots.
const EXPERIMENT: &str = "MAZEBOOK_PROBE_DOWN_FIRST";

#[test]
fn dfs_on_songs_maze() {
    let run = match env::var_os(EXPERIMENT) {
        None => songs_way(Algorithm::Dfs, &samples::song()),
        Some(_) => probing_down_first(&samples::song()),
    };
    snapshot!("dfs", "song_5x5", run);
}

#[test]
fn bfs_on_songs_maze() {
    snapshot!("bfs", "song_5x5", songs_way(Algorithm::Bfs, &samples::song()));
}

#[test]
fn labyrinth_and_bfs_on_dengs_maze() {
    snapshot!("labyrinth", "deng_16x16", dengs_way(Algorithm::Labyrinth, &samples::deng()));
    snapshot!("bfs", "deng_16x16", dengs_way(Algorithm::Bfs, &samples::deng()));
}

#[test]
fn labyrinth_after_every_advance_and_backtrack() {
    let maze = maze(ALCOVE);
    let draw = |frame: &Frame| printed(|out| deng::display_laby(frame, maze.goal(), out));
    snapshot!("labyrinth", "every_step", turns(&record("labyrinth", &maze), draw));
}

#[test]
fn labyrinth_on_a_seeded_maze() {
    snapshot!("labyrinth", "seed_1", dengs_way(Algorithm::Labyrinth, &rand_laby(1)));
}

#[test]
fn a_goal_that_cannot_be_reached() {
    let maze = maze("S..#G");
    snapshot!("dfs", "no_path", songs_way(Algorithm::Dfs, &maze));
    snapshot!("bfs", "no_path", songs_way(Algorithm::Bfs, &maze));
    snapshot!("labyrinth", "no_path", dengs_way(Algorithm::Labyrinth, &maze));
}

#[test]
fn start_equal_to_goal() {
    let mut maze = maze(ALCOVE);
    maze.set_ends(maze.start(), maze.start()).unwrap();
    snapshot!("dfs", "start_is_goal", songs_way(Algorithm::Dfs, &maze));
    snapshot!("bfs", "start_is_goal", songs_way(Algorithm::Bfs, &maze));
    snapshot!("labyrinth", "start_is_goal", dengs_way(Algorithm::Labyrinth, &maze));
}

#[test]
fn both_ends_on_songs_maze() {
    snapshot!("bfs", "both_ends", in_letters("both-ends", &samples::song()));
}

#[test]
fn greedy_search_takes_the_lure() {
    let lure = maze(include_str!("../../book/mazes/lure.maze"));
    snapshot!("astar", "greedy", in_letters("greedy", &lure));
}

#[test]
fn random_probing_in_an_alcove() {
    snapshot!("random", "every_step", in_letters("random", &maze(ALCOVE)));
}

#[test]
fn counting_in_the_streets() {
    let maze = maze(include_str!("../../book/mazes/streets.maze"));
    let paths: String = count::shortest_paths(&maze).map(|path| format!("{path:?}\n")).collect();
    snapshot!("count", "every_step", in_letters("count", &maze) + &paths);
}

#[test]
fn dijkstra_over_a_hill() {
    let heights = Grid::from_cells(4, vec![0, 0, 3, 2, 5, 1, 0, 0, 1, 3, 4, 5]).unwrap();
    let hill = maze("S...\n....\n...G").with_terrain(Terrain::Climb(heights)).unwrap();
    snapshot!("dijkstra", "every_step", in_letters("dijkstra", &hill));
}

#[test]
fn astar_with_diagonals() {
    let maze = maze("S....\n..#..\n..#.G").with_moves(Moves::Eight);
    snapshot!("astar", "every_step", in_letters("astar", &maze));
}

#[test]
fn flooding_tiles() {
    let bay = maze(include_str!("../../book/mazes/bay.maze"));
    snapshot!("fast", "every_step", in_letters("fast", &bay));
}

#[test]
fn jumping_round_a_wall() {
    let yard = maze(include_str!("../../book/mazes/yard.maze")).with_moves(Moves::Eight);
    snapshot!("jump", "every_step", in_letters("jump", &yard));
}

#[test]
fn four_queens() {
    let draw = |frame: &Frame| {
        let squares = frame.cells.map(|look| if look.mark == Mark::Route { 'Q' } else { '.' });
        squares.rows().map(|row| String::from_iter(row) + "\n").collect()
    };
    let board = maze("S...\n....\n....\n...G");
    snapshot!("queens", "every_step", turns(&record("queens", &board), draw));
}

#[test]
fn digging_a_maze() {
    let rock = |width| Maze::new(Grid::new(5, width, false), Point::default(), Point::default());
    snapshot!("making", "every_step", in_letters("making", &rock(7).unwrap()));
    for (method, width) in [("prim", 7), ("kruskal", 7), ("wilson", 5)] {
        snapshot!("making", method, in_letters(method, &rock(width).unwrap()));
    }
}

/// What the book's page on snapshots shows is what a reader's screen shows, since it is captured
/// from `dfs_on_songs_maze` failing in the same way.
#[test]
fn the_diff_when_down_comes_first() {
    let failure = Command::new(env::current_exe().unwrap())
        .args(["--exact", "frames::dfs_on_songs_maze"])
        .envs([(EXPERIMENT, ""), ("INSTA_UPDATE", "no"), ("INSTA_OUTPUT", "diff")])
        .env("INSTA_FORCE_PASS", "0")
        .env_remove("CLICOLOR_FORCE")
        .env_remove("RUST_TEST_NOCAPTURE")
        .output();
    let screen = String::from_utf8(failure.unwrap().stdout).unwrap();
    let diff = screen.lines().skip_while(|line| !line.starts_with("-old snapshot"));
    // The rules across the screen are as wide as the terminal.
    let lines = diff.take_while(|line| !line.contains('┴')).map(|it| it.chars().take(66).collect());
    let diff: String = lines.map(|line: String| format!("{}\n", line.trim_end())).collect();
    snapshot!("dfs", "diff_if_down_came_first", diff);
}

/// Chapter 1's run after the edit that the page suggests. The search is a copy, so that this is
/// the same whether or not a reader has made the edit.
fn probing_down_first(maze: &Maze) -> String {
    fn search(mut trail: Trail<impl Watch>) -> Option<Path> {
        let mut stack = vec![trail.start()?];
        loop {
            let here = stack.pop()?;
            if trail.is_goal(here) {
                return Some(trail.path_to(here));
            }
            for next in [Down, Right, Up, Left].map(|direction| here.step(direction)) {
                if trail.is_available(next) {
                    trail.visit(next, here);
                    stack.push(next);
                }
            }
        }
    }
    let mut steps = Vec::new();
    let path = search(Trail::new(maze, &mut steps));
    let steps = steps.into_iter().map(|step| Logged { step, line: 0 }).collect();
    in_songs_grids(&Run::new(Algorithm::Dfs, maze.clone(), steps).unwrap().of_own_code(), path)
}
