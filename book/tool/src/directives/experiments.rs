//! Figures and plots that take many runs. All are seeded, so every build gets the same ones.

use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex};

use anyhow::{Context, Result, bail};
use mazebook::chapters::labyrinth::{self, random_walls};
use mazebook::chapters::testing::{disagrees, shrink};
use mazebook::chapters::{bfs, count, making, queens::queens, random, random::seeded};
use mazebook::{Counters, Maze};

use super::call::{Call, code_block};
use crate::plot::{self, Axis, Series};
use crate::{graphs, mazes};

/// How many seeds random probing is tried with, on each maze.
const SEEDS: u64 = 1000;
/// How many mazes are made at each density of walls.
const MAZES: u64 = 100;

/// `{{#fact NAME [ARGUMENT...]}}`
pub fn fact(call: &Call) -> Result<String> {
    Ok(match *call.args.as_slice() {
        ["seeds"] => SEEDS.to_string(),
        ["mazes"] => MAZES.to_string(),
        ["random-median", maze] => random_lengths(maze)?[SEEDS as usize / 2].to_string(),
        ["random-shortest", maze] => {
            let shortest = bfs::search(&mazes::named(maze)?, ()).context("no path")?.len();
            random_lengths(maze)?.iter().filter(|&&length| length == shortest).count().to_string()
        }
        ["random-longest", maze] => random_lengths(maze)?[SEEDS as usize - 1].to_string(),
        ["random-exhaustive", maze] => exhaustive_runs(maze)?.to_string(),
        ["overflowing-room"] => overflowing_room()?.to_string(),
        ["queens", size] => place_queens(size.parse()?).0.to_string(),
        ["queens-placed", size] => place_queens(size.parse()?).1.to_string(),
        ["queens-table"] => queens_table(call.words()?),
        ["disagreements"] => (0..SEEDS).map(mazes::any).filter(disagrees).count().to_string(),
        ["shrunk-shapes"] => shrunk_shapes().to_string(),
        ["shrunk", maze] => {
            let shrunk = shrink(&mazes::named(maze)?, disagrees, ()).context("the test passes")?;
            code_block("text", &shrunk.to_string())
        }
        ["ladder", from, to] => graphs::climb(from, to)?,
        ["solvable", percent] => solvable(30, percent.parse()?).to_string(),
        ["perfect", seed, loops] => code_block("text", &perfect(seed, loops)?.to_string()),
        _ => bail!("there is no such fact"),
    })
}

/// `{{#plot NAME "x" "y" "series"...}}`
pub fn plot(call: &Call) -> Result<String> {
    match *call.args.as_slice() {
        ["random", maze] => plot_lengths(maze, call.words()?),
        ["density"] => Ok(plot_density(call.words()?)),
        _ => bail!("there is no such plot"),
    }
}

/// The length of random probing's path with each seed, shortest first.
fn random_lengths(name: &str) -> Result<Vec<usize>> {
    Ok(random_runs(name)?.into_iter().map(|run| run.length).collect())
}

/// With how many seeds random probing stands on every open cell.
fn exhaustive_runs(name: &str) -> Result<usize> {
    let open = mazes::named(name)?.open().cells().iter().filter(|&&open| open).count();
    Ok(random_runs(name)?.iter().filter(|run| run.examined == open).count())
}

/// What random probing did with one seed.
#[derive(Clone, Copy)]
struct Probing {
    length: usize,
    examined: usize,
}

/// A run with each seed, those with the shortest paths first.
fn random_runs(name: &str) -> Result<Vec<Probing>> {
    // Each edition asks several times, and a reader is waiting for the page.
    static KNOWN: Mutex<Vec<(Maze, Vec<Probing>)>> = Mutex::new(Vec::new());
    let (maze, mut known) = (mazes::named(name)?, KNOWN.lock().expect("no run panics"));
    if let Some((_, runs)) = known.iter().find(|(other, _)| *other == maze) {
        return Ok(runs.clone());
    }
    let run = |seed| {
        let mut counters = Counters::default();
        let length = random::search(&maze, seed, &mut counters)?.len();
        Some(Probing { length, examined: counters.examined })
    };
    let mut runs = (0..SEEDS).map(run).collect::<Option<Vec<_>>>().context("no path")?;
    runs.sort_unstable_by_key(|run| run.length);
    known.push((maze, runs.clone()));
    Ok(runs)
}

/// For each length, the share of runs whose path is no longer.
fn plot_lengths(name: &str, [x, y, shuffled, fixed, shortest]: [&str; 5]) -> Result<String> {
    let maze = mazes::named(name)?;
    let runs = [
        (shuffled, random_lengths(name)?),
        (fixed, vec![labyrinth::search(&maze, ()).context("no path")?.len()]),
        (shortest, vec![bfs::search(&maze, ()).context("no path")?.len()]),
    ];
    let longest = runs.iter().flat_map(|(_, lengths)| lengths).max().copied().unwrap_or(0);
    let last = longest.next_multiple_of(20);
    let series = runs.map(|(name, lengths)| {
        let share =
            |up_to| percent(lengths.partition_point(|&length| length <= up_to), lengths.len());
        let stair = |at| [(at as f64, share(at - 1)), (at as f64, share(at))];
        Series { name, points: (1..=last).flat_map(stair).collect() }
    });
    Ok(plot::lines(&Axis::up_to(last as u32, 20, x), &Axis::up_to(100, 25, y), &series))
}

fn plot_density([x, y, small, large]: [&str; 4]) -> String {
    // Both editions draw it, and it is the slowest thing in the book.
    static CURVES: LazyLock<[Vec<(f64, f64)>; 2]> = LazyLock::new(|| {
        let point = |side, density| (f64::from(density), solvable(side, density));
        [10, 30].map(|side| (0..=70).step_by(5).map(|density| point(side, density)).collect())
    });
    let [first, second] = CURVES.clone();
    let series = [Series { name: small, points: first }, Series { name: large, points: second }];
    plot::lines(&Axis::up_to(70, 10, x), &Axis::up_to(100, 25, y), &series)
}

/// The percentage of Deng's mazes that have a path, when `density` per cent of cells are walls.
fn solvable(side: usize, density: u32) -> f64 {
    let make = |seed| random_walls(side, side, f64::from(density) / 100.0, &mut seeded(seed));
    let solved = (0..MAZES).flat_map(make).filter(|maze| bfs::search(maze, ()).is_some());
    percent(solved.count(), MAZES as usize)
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

/// How many different mazes are left when all that fail the property test have been shrunk.
fn shrunk_shapes() -> usize {
    let shrunk = (0..SEEDS).filter_map(|seed| shrink(&mazes::any(seed), disagrees, ()));
    BTreeSet::from_iter(shrunk.map(|maze| maze.to_string())).len()
}

/// The side of the smallest empty room whose count does not fit in a `u64`.
fn overflowing_room() -> Result<usize> {
    let mut side = 1;
    while count::count(&mazes::room(side)?, ()).bits() <= 64 {
        side += 1;
    }
    Ok(side)
}

/// The number of solutions, and how many times a queen was put down to find them.
fn place_queens(size: usize) -> (usize, usize) {
    let (mut solutions, mut counters) = (0, Counters::default());
    queens(size, |_| solutions += 1, &mut counters);
    (solutions, counters.examined)
}

fn queens_table(headings: [&str; 4]) -> String {
    let row = |size: usize| {
        let (solutions, placed) = place_queens(size);
        format!("| {size} | {} | {placed} | {solutions} |\n", size.pow(size as u32))
    };
    format!(
        "| {} |\n|--:|--:|--:|--:|\n{}",
        headings.join(" | "),
        (4..=8).map(row).collect::<String>()
    )
}

fn perfect(seed: &str, loops: &str) -> Result<Maze> {
    let mut rng = seeded(seed.parse()?);
    let mut maze = making::perfect(9, 31, &mut rng, ())?;
    making::add_loops(&mut maze, loops.parse()?, &mut rng);
    Ok(maze)
}
