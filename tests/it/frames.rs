//! Snapshots of whole runs, a numbered frame at a time, so that a diff shows where a change began.

use std::fmt::Write;

use mazebook::chapters::labyrinth::rand_laby;
use mazebook::chapters::{count, making, queens::queens, random::seeded};
use mazebook::course::Algorithm;
use mazebook::maze::{Moves, Terrain, samples};
use mazebook::render::{deng, song};
use mazebook::replay::{Frame, Mark};
use mazebook::{Grid, Maze, Path, Point, Step, Watch};

use crate::originals::printed;

const ALCOVE: &str = include_str!("../../book/mazes/alcove.maze");

/// Compares `text` with `snapshots/CHAPTER/NAME.snap`.
#[track_caller]
pub fn pin(chapter: &str, name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => format!("../../snapshots/{chapter}"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(name, text) });
}

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

fn record(algorithm: Algorithm, maze: &Maze) -> (Vec<Step>, Option<Path>) {
    let mut steps = Vec::new();
    let path = algorithm.run(maze, 1, &mut steps);
    (steps, path)
}

/// The steps, cut into turns. A turn is one pass of the main loop.
fn turns(steps: &[Step]) -> impl Iterator<Item = (usize, &[Step])> {
    let goes_on = |step: &Step| {
        matches!(step, Step::Visit { .. } | Step::Relax { .. } | Step::Retrace { .. })
    };
    (0..).zip(steps.chunk_by(move |_, next| goes_on(next)))
}

/// Song's grid after each turn but the one that pops the goal, and then his path.
fn song_frames(maze: &Maze, (steps, path): (Vec<Step>, Option<Path>)) -> String {
    let (mut frame, mut text) = (Frame::new(maze), String::new());
    for (number, turn) in turns(&steps) {
        turn.iter().for_each(|&step| frame.see(step));
        if let Step::Examine { cell } = turn[0]
            && cell != maze.goal()
        {
            let grid = printed(|out| song::print_maze(&frame, out));
            write!(text, "grid {number}, after examining {cell}\n{grid}").unwrap();
        }
    }
    match path {
        Some(path) => path.iter().rev().fold(text, |text, cell| format!("{text}{cell}\n")),
        None => text + "No path!\n",
    }
}

/// Each turn's steps, and the picture after them.
fn frames(maze: &Maze, steps: &[Step], draw: impl Fn(&Frame) -> String) -> String {
    let (mut frame, mut text) = (Frame::new(maze), String::new());
    for (number, turn) in turns(steps) {
        for &step in turn {
            frame.see(step);
            writeln!(text, "frame {number}: {step:?}").unwrap();
        }
        writeln!(text, "{}", draw(&frame)).unwrap();
    }
    text
}

/// `o` waits, `x` is done with, and `*` is on the path.
fn sketch(frame: &Frame) -> String {
    let cells = frame.cells.map(|look| match look.mark {
        Mark::Wall => '#',
        Mark::Unseen => '.',
        Mark::Waiting => 'o',
        Mark::Examined | Mark::Backtracked => 'x',
        Mark::Route => '*',
    });
    cells.rows().map(|row| String::from_iter(row) + "\n").collect()
}

fn pin_song_run(algorithm: Algorithm, name: &str, maze: &Maze) {
    pin(algorithm.name(), name, &song_frames(maze, record(algorithm, maze)));
}

fn pin_deng_run(algorithm: Algorithm, name: &str, maze: &Maze) {
    pin(algorithm.name(), name, &printed(|out| deng::trace(algorithm, maze, out)));
}

fn pin_sketches(algorithm: Algorithm, name: &str, maze: &Maze) {
    pin(algorithm.name(), name, &frames(maze, &record(algorithm, maze).0, sketch));
}

fn start_is_goal(mut maze: Maze) -> Maze {
    maze.set_ends(maze.start(), maze.start()).unwrap();
    maze
}

#[test]
fn dfs_on_songs_maze() {
    pin_song_run(Algorithm::Dfs, "song_5x5", &samples::song());
}

#[test]
fn bfs_on_songs_maze() {
    pin_song_run(Algorithm::Bfs, "song_5x5", &samples::song());
}

#[test]
fn labyrinth_and_bfs_on_dengs_maze() {
    pin_deng_run(Algorithm::Labyrinth, "deng_16x16", &samples::deng());
    pin_deng_run(Algorithm::Bfs, "deng_16x16", &samples::deng());
}

#[test]
fn labyrinth_after_every_advance_and_backtrack() {
    let maze = maze(ALCOVE);
    let draw = |frame: &Frame| printed(|out| deng::display_laby(frame, maze.goal(), out));
    let (steps, _) = record(Algorithm::Labyrinth, &maze);
    pin("labyrinth", "every_step", &frames(&maze, &steps, draw));
}

#[test]
fn labyrinth_on_a_seeded_maze() {
    pin_deng_run(Algorithm::Labyrinth, "seed_1", &rand_laby(1));
}

#[test]
fn no_path() {
    let maze = maze("S.#.\n.#.G");
    pin_song_run(Algorithm::Dfs, "no_path", &maze);
    pin_song_run(Algorithm::Bfs, "no_path", &maze);
    pin_deng_run(Algorithm::Labyrinth, "no_path", &maze);
}

#[test]
fn start_equal_to_goal() {
    let maze = start_is_goal(maze(ALCOVE));
    pin_song_run(Algorithm::Dfs, "start_is_goal", &maze);
    pin_song_run(Algorithm::Bfs, "start_is_goal", &maze);
    pin_deng_run(Algorithm::Labyrinth, "start_is_goal", &maze);
}

#[test]
fn random_probing() {
    pin_sketches(Algorithm::Random, "every_step", &maze(ALCOVE));
}

#[test]
fn counting() {
    let (maze, mut steps) = (maze(include_str!("../../book/mazes/streets.maze")), Vec::new());
    count::count(&maze, &mut steps);
    let paths: String = count::shortest_paths(&maze).map(|path| format!("{path:?}\n")).collect();
    pin("count", "every_step", &(frames(&maze, &steps, sketch) + &paths));
}

#[test]
fn dijkstra_over_a_hill() {
    let heights = Grid::from_cells(4, vec![0, 0, 3, 2, 5, 1, 0, 0, 1, 3, 4, 5]).unwrap();
    let hill = maze("S...\n....\n...G").with_terrain(Terrain::Climb(heights)).unwrap();
    pin_sketches(Algorithm::Dijkstra, "every_step", &hill);
}

#[test]
fn astar_with_diagonals() {
    let maze = maze("S....\n..#..\n..#.G").with_moves(Moves::Eight);
    pin_sketches(Algorithm::Astar, "every_step", &maze);
}

#[test]
fn flooding_tiles() {
    pin_sketches(Algorithm::Fast, "every_step", &maze(include_str!("../../book/mazes/bay.maze")));
}

#[test]
fn four_queens() {
    let mut steps = Vec::new();
    queens(4, |_| {}, &mut steps);
    let draw = |frame: &Frame| sketch(frame).replace('x', ".").replace('*', "Q");
    pin("queens", "every_step", &frames(&maze("S...\n....\n....\n...G"), &steps, draw));
}

#[test]
fn digging() {
    let mut steps = Vec::new();
    making::perfect(5, 7, &mut seeded(1), &mut steps).unwrap();
    let rock = Maze::new(Grid::new(5, 7, false), Point::new(1, 1), Point::new(3, 5)).unwrap();
    pin("making", "every_step", &frames(&rock, &steps, sketch));
}

/// The diff that the book's page on snapshots reads. Probing down, right, up, left is the same
/// as probing in the usual order with rows and columns swapped, so the search needs no edit.
#[test]
fn dfs_probing_down_first() {
    let maze = samples::song();
    let flip = |point: Point| Point::new(point.col, point.row);
    let mut flipped = maze.clone();
    maze.open().points().for_each(|cell| flipped.set_open(flip(cell), maze.is_open(cell)));

    let (steps, path) = record(Algorithm::Dfs, &flipped);
    let steps = steps.into_iter().filter_map(|step| match step {
        Step::Start { cell } => Some(Step::Start { cell: flip(cell) }),
        Step::Examine { cell } => Some(Step::Examine { cell: flip(cell) }),
        Step::Visit { cell, from } => Some(Step::Visit { cell: flip(cell), from: flip(from) }),
        _ => None,
    });
    let path = path.map(|path| path.into_iter().map(flip).collect());

    let before = song_frames(&maze, record(Algorithm::Dfs, &maze));
    let after = song_frames(&maze, (steps.collect(), path));
    let diff = similar::TextDiff::from_lines(&before, &after);
    pin("dfs", "diff_if_down_came_first", &diff.unified_diff().to_string());
}
