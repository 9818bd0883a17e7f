//! The maps to race on, each with its queries.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mazebook::maze::read::{self, Options, Query};
use mazebook::{Maze, Point};

use crate::generated;

/// On a smaller map the race would be about setting up, and not about searching.
const MIN_SIDE: usize = 256;

pub struct Map {
    pub name: String,
    pub maze: Maze,
    /// Starts and goals, all of them open.
    pub queries: Vec<(Point, Point)>,
    /// Where it came from, and all the rows of the scenario beside that. Either may be empty.
    pub file: PathBuf,
    pub scenario: Vec<Query>,
}

impl Map {
    /// A map that has no files.
    pub fn of(name: String, maze: Maze, queries: Vec<(Point, Point)>) -> Self {
        Self { name, maze, queries, file: PathBuf::new(), scenario: Vec::new() }
    }
}

/// `count` of the `rows`, or all if there are fewer. A scenario runs from short paths to long.
pub fn evenly_spaced(rows: &[Query], count: usize) -> Vec<&Query> {
    let count = count.min(rows.len());
    (0..count).map(|index| &rows[(2 * index + 1) * rows.len() / (2 * count)]).collect()
}

/// The generated maps, with `count` random queries each.
pub fn generate(count: usize, seed: u64) -> Result<Vec<Map>> {
    let with_queries = |(name, open)| {
        let maze = Maze::new(open, Point::default(), Point::default())?;
        let queries = generated::queries(&maze, count, seed);
        Ok(Map::of(name, maze, queries))
    };
    generated::plans(seed).into_iter().map(with_queries).collect()
}

/// Every large enough `.map` in `folder`, by name.
pub fn read_folder(folder: &Path, count: usize, seed: u64) -> Result<Vec<Map>> {
    let mut maps = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let file = entry?.path();
        if file.extension().is_some_and(|extension| extension == "map") {
            maps.extend(read_map(&file, count, seed).with_context(|| file.display().to_string())?);
        }
    }
    ensure!(
        !maps.is_empty(),
        "{} has no .map of {MIN_SIDE} × {MIN_SIDE} or more",
        folder.display()
    );
    maps.sort_by_key(|map| map.name.to_lowercase());
    Ok(maps)
}

/// Takes `count` rows, evenly spaced, from the `.map.scen` beside `file`, or else random queries.
fn read_map(file: &Path, count: usize, seed: u64) -> Result<Option<Map>> {
    let name = file.file_stem().unwrap_or_default().display().to_string();
    let corner = Some(Point::default());
    let options = Options { start: corner, goal: corner, ..Options::default() };
    let maze = read::file(File::open(file)?, &options)?.maze;
    if maze.height().min(maze.width()) < MIN_SIDE {
        eprintln!("skipping {name}, which is smaller than {MIN_SIDE} × {MIN_SIDE}");
        return Ok(None);
    }
    let (beside, mut scenario) = (file.with_extension("map.scen"), Vec::new());
    let mut queries = if beside.exists() {
        scenario = read::scenario(&fs::read_to_string(beside)?).context("in its scenario")?;
        evenly_spaced(&scenario, count).iter().map(|row| (row.start, row.goal)).collect()
    } else {
        generated::queries(&maze, count, seed)
    };
    queries.retain(|&(start, goal)| maze.is_open(start) && maze.is_open(goal));
    ensure!(!queries.is_empty(), "there is no query with both ends open");
    Ok(Some(Map { name, maze, queries, file: file.to_owned(), scenario }))
}
