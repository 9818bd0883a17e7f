//! The robots: where they get to, what they can know, and each of their steps.

use mazebook::chapters::dark::{explore, wall::follow};
use mazebook::chapters::{making, random::seeded};
use mazebook::course::Lesson;
use mazebook::render::terminal;
use mazebook::replay::{Journey, Language::English, Run};
use mazebook::{Maze, Point, Robot, Step};

use crate::{any_maze, oracle, snapshot::snapshot};

const ISLAND: &str = include_str!("../../book/mazes/island.maze");

/// What `steer` returns, and the steps that it takes.
fn drive(steer: fn(&mut Robot) -> bool, maze: &Maze) -> (bool, Vec<Step>) {
    let mut steps = Vec::new();
    (steer(&mut Robot::new(maze, &mut steps)), steps)
}

fn open_starts() -> impl Iterator<Item = Maze> {
    any_maze::plain(400, 8).filter(|maze| maze.is_open(maze.start()))
}

#[test]
fn flood_fill_walks_to_the_goal_exactly_when_there_is_a_way() {
    for maze in open_starts() {
        let (arrived, steps) = drive(explore, &maze);
        let journey = Journey::of(&maze, steps);
        assert_eq!(arrived, oracle::lowest_cost(&maze).is_some(), "on\n{maze}");
        assert_eq!(arrived, journey.here() == maze.goal(), "on\n{maze}");
        let is_move = |pair: &[Point]| maze.neighbors(pair[0]).any(|cell| cell == pair[1]);
        assert!(journey.run().windows(2).all(is_move), "on\n{maze}");
    }
}

#[test]
fn the_robots_distance_is_never_too_high() {
    for maze in open_starts().take(100) {
        let run = Run::record(Lesson::named("dark").unwrap(), &maze, 0).unwrap();
        let truth = oracle::lowest_cost(&maze).unwrap_or(f64::INFINITY);
        for position in 0..=run.end() {
            let hoped = run.scene(position).numbers[maze.start()].unwrap_or(f64::INFINITY);
            assert!(hoped <= truth, "on\n{maze}");
        }
    }
}

#[test]
fn what_a_robot_has_not_seen_makes_no_difference_to_it() {
    for (maze, steer) in open_starts().zip([explore, follow].into_iter().cycle()) {
        let (run, mut other) = (drive(steer, &maze), maze.clone());
        let seen = Journey::of(&maze, run.1.clone()).seen;
        for cell in seen.points().filter(|&cell| !seen[cell]) {
            other.set_open(cell, !maze.is_open(cell));
        }
        assert_eq!(drive(steer, &other), run, "on\n{maze}");
    }
}

#[test]
fn a_wall_follower_solves_every_perfect_maze() {
    for seed in 0..50 {
        let mut maze = making::perfect(9, 11, &mut seeded(seed), ()).unwrap();
        maze.set_ends(Point::new(3, 3), Point::new(5, 7)).unwrap();
        assert!(drive(follow, &maze).0, "on\n{maze}");
    }
}

#[test]
fn a_wall_follower_misses_an_island_until_it_is_joined_to_the_edge() {
    let mut maze: Maze = ISLAND.parse().unwrap();
    assert!(!drive(follow, &maze).0 && drive(explore, &maze).0);
    maze.set_open(Point::new(1, 3), false);
    assert!(drive(follow, &maze).0);
}

#[test]
fn on_the_books_contest_maze_flood_fill_walks_no_short_route() {
    let mut maze: Maze = include_str!("../../book/mazes/contest.maze").parse().unwrap();
    let shortest = oracle::lowest_cost(&maze).unwrap();
    let walked = Journey::of(&maze, drive(explore, &maze).1).walked;
    walked.points().for_each(|cell| maze.set_open(cell, walked[cell]));
    assert!(oracle::lowest_cost(&maze).unwrap() > 2.0 * shortest);
}

#[test]
fn printing_a_robot_does_not_show_the_maze() {
    let maze = "S#\n.G".parse().unwrap();
    let printed = format!("{:?}", Robot::new(&maze, &mut ()));
    assert_eq!(printed, "Robot { here: (0, 0), goal: (1, 1), moves: 0, .. }");
}

#[test]
#[should_panic = "the robot is at (0, 0), and cannot jump to (0, 2)"]
fn a_robot_cannot_jump() {
    Robot::new(&"S.G".parse().unwrap(), &mut ()).go(Point::new(0, 2));
}

#[test]
#[should_panic = "the robot hit the wall at (0, 1)"]
fn a_robot_cannot_go_through_a_wall() {
    Robot::new(&"S#G".parse().unwrap(), &mut ()).go(Point::new(0, 1));
}

/// Every sentence, and after each look what the robot knows, beside any distances.
fn every_step(lesson: &str, maze: &str) -> String {
    let maze: Maze = maze.parse().unwrap();
    let run = Run::record(Lesson::named(lesson).unwrap(), &maze, 0).unwrap();
    let mut text = terminal::robots_legend().in_language(English) + "\n\n";
    for scene in (1..=run.end()).map(|position| run.scene(position)) {
        text += &(scene.sentence(English) + "\n");
        if scene.verb() != Some("examine") {
            continue;
        }
        let journey = scene.journey();
        for row in 0..maze.height() {
            let cells = (0..maze.width()).map(|col| Point::new(row, col));
            let known = cells.clone().map(|cell| terminal::robots_letter(&maze, &journey, cell));
            let number = |cell| scene.numbers[cell].map_or("   ".into(), |it| format!("{it:3}"));
            let line = String::from_iter(known) + "  " + &String::from_iter(cells.map(number));
            text += &format!("{}\n", line.trim_end());
        }
        text += "\n";
    }
    text
}

#[test]
fn flood_fill_turns_back_from_a_dead_end() {
    snapshot!("dark", "every_step", every_step("dark", "S..#G\n.##..\n....."));
}

#[test]
fn flood_fill_gives_up() {
    snapshot!("dark", "no_path", every_step("dark", "S.#G\n..#."));
}

#[test]
fn the_wall_follower_goes_round_an_island() {
    snapshot!("dark", "wall", every_step("wall", "S...\n.#G.\n...."));
}
