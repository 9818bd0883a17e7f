//! What each step from A\* to `mazebook scen` buys, with eight moves.

use anyhow::{Result, ensure};
use cpu_time::ProcessTime;
use mazebook::chapters::astar;
use mazebook::chapters::jump::{self, Limits, Searcher};
use mazebook::maze::{Moves, read::Query};
use mazebook::{Cost, Maze, Path};

use crate::maps::{Map, evenly_spaced};
use crate::turns::quickest;

/// Enough for a table and landmarks to pay. The longest scenarios would take minutes without them.
const MANY_QUERIES: usize = 2000;

/// Answers some queries on a maze, preparation and all.
type Answer = fn(&Maze, &[&Query]) -> Vec<Option<Cost>>;

/// A name, whether it learns from each query and so must be given many, and the search.
const STEPS: [(&str, bool, Answer); 6] = [
    ("astar", false, |maze, rows| one_by_one(maze, rows, |it| astar::search(it, ()))),
    ("jumping", false, |maze, rows| one_by_one(maze, rows, |it| jump::search_by_cells(it, ()))),
    ("words", false, |maze, rows| one_by_one(maze, rows, |it| jump::search(it, ()))),
    ("corners", true, |maze, rows| together(maze, rows, Limits { jumps: 0, landmarks: 0 })),
    ("table", true, |maze, rows| {
        together(maze, rows, Limits { landmarks: 0, ..Limits::default() })
    }),
    ("landmarks", true, |maze, rows| together(maze, rows, Limits::default())),
];

/// Every step but the first, which has none before it.
pub fn headings() -> Vec<&'static str> {
    STEPS[1..].iter().map(|&(name, ..)| name).collect()
}

/// The processor's time for a query at each step, in seconds. A search that starts afresh each
/// time gets only a `sample` of the scenario.
pub fn times(map: &Map, sample: usize, passes: usize) -> Result<Vec<(&'static str, f64)>> {
    let maze = map.maze.clone().with_moves(Moves::Eight);
    let rows = STEPS.map(|(_, learns, _)| {
        evenly_spaced(&map.scenario, if learns { MANY_QUERIES } else { sample })
    });
    let times = quickest(STEPS.len(), passes, |step| {
        let ((name, _, answer), began) = (STEPS[step], ProcessTime::now());
        let costs = answer(&maze, &rows[step]);
        let time = began.elapsed();
        for (row, cost) in rows[step].iter().zip(costs) {
            ensure!(row.agrees_with(cost), "{name} on {} differs from line {}", map.name, row.line);
        }
        Ok(time / rows[step].len() as u32)
    })?;
    Ok(STEPS.iter().map(|&(name, ..)| name).zip(times).collect())
}

fn one_by_one(
    maze: &Maze,
    rows: &[&Query],
    search: fn(&Maze) -> Option<Path>,
) -> Vec<Option<Cost>> {
    let mut maze = maze.clone();
    let cost = |row: &&Query| {
        maze.set_ends(row.start, row.goal).ok()?;
        Some(maze.cost_of(&search(&maze)?))
    };
    rows.iter().map(cost).collect()
}

fn together(maze: &Maze, rows: &[&Query], limits: Limits) -> Vec<Option<Cost>> {
    let mut searcher = Searcher::with_limits(maze, limits);
    searcher.expect(rows.len());
    rows.iter().map(|row| Some(jump::cost_of(&searcher.find(row.start, row.goal)?))).collect()
}
