//! The figures of chapter 10. Timings come from `book/speed.txt`, which `cargo race` writes.

use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};
use mazebook::Point;
use mazebook::chapters::{astar::manhattan, bfs};

use super::call::{Call, code_block};
use crate::files::{read, repository};
use crate::{mazes, plot};

/// `{{#speed machine|queries|passes}}`, `{{#speed plot SET "axis" "series" "series"}}` or
/// `{{#speed table "set" "set" "contest"...}}`
pub fn speed(call: &Call) -> Result<String> {
    let results = read(&repository().join("book/speed.txt"))?;
    match *call.args.as_slice() {
        ["plot", set] => bars(&Set::named(set, &results)?, call.words()?),
        ["table"] => table(&results, &call.words),
        [setting] => {
            let value = results.lines().find_map(|line| line.strip_prefix(setting));
            Ok(value.context("there is no such setting")?.trim().to_owned())
        }
        _ => bail!("expected a setting, a plot or the table"),
    }
}

/// One table of the results: a ratio for each contest on each map, and over them all.
struct Set<'a> {
    maps: Vec<(&'a str, Vec<f64>)>,
    mean: Vec<f64>,
    worst: Vec<f64>,
}

impl<'a> Set<'a> {
    fn named(name: &str, results: &'a str) -> Result<Self> {
        let block = results.split("\n\n").find(|block| block.starts_with(name));
        let row = |line: &'a str| {
            let (map, ratios) = line.split_once("  ").context("a row has no ratios")?;
            Ok((map, ratios.split_whitespace().map(str::parse).collect::<Result<_, _>>()?))
        };
        let rows = block.context("there is no such set of maps")?.lines().skip(1);
        let mut maps: Vec<(_, Vec<f64>)> = rows.map(row).collect::<Result<_>>()?;
        let (Some(("worst", worst)), Some(("mean", mean))) = (maps.pop(), maps.pop()) else {
            bail!("the mean and the worst are missing");
        };
        Ok(Self { maps, mean, worst })
    }
}

/// The first two contests, which are chapter 10's.
fn bars(set: &Set, [axis, first, second]: [&str; 3]) -> Result<String> {
    let bar = |&(map, ref ratios): &(_, Vec<f64>)| Some((map, *ratios.first_chunk()?));
    let rows: Vec<_> = set.maps.iter().map(bar).collect::<Option<_>>().context("a short row")?;
    Ok(plot::ratios(axis, [first, second], &rows))
}

fn table(results: &str, words: &[&str]) -> Result<String> {
    let sets = [Set::named("folder", results)?, Set::named("generated", results)?];
    let (headings, contests) = words.split_at_checked(sets.len()).context("expected headings")?;
    let mut table = format!("| | {} |\n|---|--:|--:|", headings.join(" | "));
    for (index, contest) in contests.iter().enumerate() {
        write!(table, "\n| {contest} |")?;
        for Set { mean, worst, .. } in &sets {
            ensure!([mean.len(), worst.len()] == [contests.len(); 2], "name every contest");
            write!(table, " {}&nbsp;({}) |", plot::ratio(mean[index]), plot::ratio(worst[index]))?;
        }
    }
    Ok(table)
}

/// `{{#rounds MAZE}}`: how many moves away from the goal it takes to reach each cell.
pub fn rounds(call: &Call) -> Result<String> {
    let [name] = call.args()?;
    let mut maze = mazes::named(name)?;
    let (start, goal, mut text) = (maze.start(), maze.goal(), String::new());
    let distance = |cell: Point| manhattan(cell, goal).to_f64() as usize;
    for cell in maze.open().points() {
        maze.set_ends(start, cell)?;
        let round = bfs::search(&maze, ())
            .map(|path| (path.len() - 1 + distance(cell) - distance(start)) / 2);
        let gap = match (cell.row % 8, cell.col) {
            (0, 0) => "\n\n",
            (_, 0) => "\n",
            (_, col) if col % 8 == 0 => "  ",
            _ => "",
        };
        let end = [(start, 'S'), (goal, 'G')].into_iter().find(|&(end, _)| end == cell);
        let round = round.map_or("#".to_owned(), |round| round.to_string());
        write!(text, "{gap}{:>3}", String::from_iter(end.map(|(_, letter)| letter)) + &round)?;
    }
    Ok(code_block("text", text.trim_start_matches('\n')))
}
