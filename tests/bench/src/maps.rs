//! The maps to race on, each with its queries.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mazebook::maze::read::{self, Options};
use mazebook::{Maze, Point};

use crate::generated;

/// On a smaller map the race would be about setting up, and not about searching.
const MIN_SIDE: usize = 256;

pub struct Map {
    pub name: String,
    pub maze: Maze,
    /// Starts and goals, all of them open.
    pub queries: Vec<(Point, Point)>,
}

/// The generated maps, with `count` random queries each.
pub fn generate(count: usize, seed: u64) -> Result<Vec<Map>> {
    let with_queries = |(name, open)| {
        let maze = Maze::new(open, Point::default(), Point::default())?;
        Ok(Map { name, queries: generated::queries(&maze, count, seed), maze })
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
    let scenario = file.with_extension("map.scen");
    let mut queries = if scenario.exists() {
        let rows = read::scenario(&fs::read_to_string(scenario)?).context("in its scenario")?;
        let count = count.min(rows.len());
        let spaced = (0..count).map(|index| &rows[(2 * index + 1) * rows.len() / (2 * count)]);
        spaced.map(|row| (row.start, row.goal)).collect()
    } else {
        generated::queries(&maze, count, seed)
    };
    queries.retain(|&(start, goal)| maze.is_open(start) && maze.is_open(goal));
    ensure!(!queries.is_empty(), "there is no query with both ends open");
    Ok(Some(Map { name, maze, queries }))
}
