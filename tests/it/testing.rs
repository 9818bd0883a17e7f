//! Chapter 13: the tests that its page shows, and what must hold of its oracle and its shrinking.

use mazebook::chapters::random::seeded;
use mazebook::chapters::testing::{any_maze, cuts, disagrees, fewest_moves, shrink};
use mazebook::chapters::testing::{suspect, without};
use mazebook::course::Lesson;
use mazebook::maze::samples;
use mazebook::render::terminal::{Style, draw};
use mazebook::replay::{Language::English, Refusal, Run};
use mazebook::{Cut, Grid, Maze, Point};

use crate::{any_maze::plain, oracle, snapshot::snapshot};

fn record(maze: &Maze) -> Result<Run, Refusal> {
    Run::record(Lesson::named("testing").unwrap(), maze, 0)
}

#[test]
fn the_suspect_passes_two_examples() {
    let cells = |maze| suspect(&maze, ()).map(|path| path.len());
    assert_eq!(cells(samples::song()), Some(9));
    assert_eq!(cells(samples::deng()), Some(11));
}

#[test]
fn bfs_takes_the_fewest_moves() {
    use mazebook::chapters::{bfs::search, random::seeded, testing};
    for seed in 0..1000 {
        let maze = testing::any_maze(8, &mut seeded(seed));
        let moves = search(&maze, ()).map(|path| path.len() - 1);
        assert_eq!(moves, testing::fewest_moves(&maze), "seed {seed}:\n{maze}");
    }
}

#[test]
fn the_oracle_agrees_with_bellman_ford() {
    for maze in plain(300, 9) {
        let moves = fewest_moves(&maze).map(|moves| moves as f64);
        assert_eq!(moves, oracle::lowest_cost(&maze), "on\n{maze}");
    }
}

/// Rows of letters, in which a cut is plain to make and an end moves with its cell.
fn letters(maze: &Maze) -> Vec<Vec<(bool, bool, bool)>> {
    let letter = |cell| (maze.is_open(cell), cell == maze.start(), cell == maze.goal());
    let row = |row| (0..maze.width()).map(|col| letter(Point::new(row, col))).collect();
    (0..maze.height()).map(row).collect()
}

#[test]
fn a_cut_takes_what_it_names_and_nothing_else() {
    for maze in plain(100, 6) {
        for cut in cuts(&maze) {
            let mut rows = letters(&maze);
            match cut {
                Cut::Row(row) => _ = rows.remove(row),
                Cut::Column(col) => rows.iter_mut().for_each(|row| _ = row.remove(col)),
                Cut::Wall(cell) => rows[cell.row][cell.col].0 = true,
            }
            assert_eq!(letters(&without(&maze, cut)), rows, "{cut:?} of\n{maze}");
        }
    }
}

#[test]
fn a_shrunk_maze_still_fails_and_passes_after_any_cut() {
    for maze in plain(300, 8) {
        let shrunk = shrink(&maze, disagrees, ());
        assert_eq!(shrunk.is_some(), disagrees(&maze));
        let Some(shrunk) = shrunk else { continue };
        assert!(disagrees(&shrunk), "{maze}");
        assert!(cuts(&shrunk).into_iter().all(|cut| !disagrees(&without(&shrunk, cut))), "{maze}");
        let run = record(&maze).unwrap();
        assert_eq!(*run.scene(run.end()).maze, shrunk);
    }
}

/// What is left when every maze fails can be worked out: the ends, side by side, and no wall.
#[test]
fn a_test_that_always_fails_leaves_only_the_ends() {
    for maze in plain(100, 8) {
        let (start, goal) = (maze.start(), maze.goal());
        let rank = |at: usize, other: usize| usize::from(at > other);
        let first = Point::new(rank(start.row, goal.row), rank(start.col, goal.col));
        let last = Point::new(rank(goal.row, start.row), rank(goal.col, start.col));
        let room = Grid::new(1 + first.row + last.row, 1 + first.col + last.col, true);
        assert_eq!(shrink(&maze, |_| true, ()), Maze::new(room, first, last).ok());
    }
}

#[test]
fn a_maze_too_large_to_shrink_quickly_is_refused() {
    let room = Maze::new(Grid::new(16, 17, true), Point::default(), Point::default()).unwrap();
    assert!(record(&room).unwrap_err().to_string().contains("the limit is 256 cells"));
}

#[test]
fn shrinking_a_random_maze() {
    let run = record(&any_maze(8, &mut seeded(832))).unwrap();
    let mut text = String::new();
    for scene in (1..=run.end()).map(|position| run.scene(position)) {
        text += &(scene.sentence(English) + "\n");
        if matches!(scene.verb(), Some("start" | "found")) {
            text += &(draw(&scene.maze, &scene.frame, Style::default()) + "\n");
        }
    }
    snapshot!("testing", "every_step", text);
}
