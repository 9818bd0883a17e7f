//! The figures of the chapters about speed. `cargo race` writes the timings to `book/speed*.txt`.

use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};
use mazebook::Point;
use mazebook::chapters::{astar::manhattan, bfs};

use super::call::{Call, code_block};
use crate::files::{read, repository};
use crate::{mazes, plot};

/// `{{#speed machine|queries|passes [8]}}` is a setting of the race with four moves, or with 8.
/// The rest are about the tables of both:
///
/// - `{{#speed mean|worst TABLE COLUMN}}`
/// - `{{#speed plot TABLE "axis" "column" "column"}}`
/// - `{{#speed table "heading" "heading" "column"...}}` sums up the two with four moves
/// - `{{#speed gains TABLE "heading" "mean" "least" "most" "column"...}}`
pub fn speed(call: &Call) -> Result<String> {
    let [four, eight] = ["speed.txt", "speed-8.txt"].map(|it| repository().join("book").join(it));
    let (four, eight) = (read(&four)?, read(&eight)?);
    let named = |name: &str| Table::named(name, [&four, &eight]);
    match *call.args.as_slice() {
        ["mean", table, column] => Ok(plot::ratio(named(table)?.column(column)?.mean)),
        ["worst", table, column] => Ok(plot::ratio(named(table)?.column(column)?.worst)),
        ["plot", table] => bars(&named(table)?, call.words()?),
        ["table"] => summary([named("folder")?, named("generated")?], &call.words),
        ["gains", table] => gains(&named(table)?, &call.words),
        [name] => setting(name, &four),
        [name, "8"] => setting(name, &eight),
        _ => bail!("expected a setting, a figure, a plot or a table"),
    }
}

fn setting(name: &str, results: &str) -> Result<String> {
    let value = results.lines().find_map(|line| line.strip_prefix(name));
    Ok(value.context("there is no such setting")?.trim().to_owned())
}

/// One table of the results.
struct Table<'a> {
    maps: Vec<&'a str>,
    columns: Vec<Column<'a>>,
}

/// A ratio for each map, and two for them all.
struct Column<'a> {
    heading: &'a str,
    ratios: Vec<f64>,
    mean: f64,
    worst: f64,
}

impl<'a> Table<'a> {
    fn named(name: &str, files: [&'a str; 2]) -> Result<Self> {
        let lines = files.into_iter().flat_map(str::lines).map(str::split_whitespace);
        let mut lines = lines.map(Vec::from_iter).skip_while(|words| words.first() != Some(&name));
        let headings = lines.next().context("there is no such table")?;
        let rows = Vec::from_iter(lines.take_while(|words| words.len() == headings.len()));
        let column = |index: usize| {
            let mut ratios =
                rows.iter().map(|row| row[index].parse()).collect::<Result<Vec<_>, _>>()?;
            let (worst, mean) = ratios.pop().zip(ratios.pop()).context("the table has no rows")?;
            Ok(Column { heading: headings[index], ratios, mean, worst })
        };
        let columns = (1..headings.len()).map(column).collect::<Result<_>>()?;
        Ok(Self {
            maps: rows.iter().map(|row| row[0]).take_while(|&it| it != "mean").collect(),
            columns,
        })
    }

    fn column(&self, heading: &str) -> Result<&Column<'a>> {
        self.columns.iter().find(|it| it.heading == heading).context("there is no such column")
    }
}

/// The first two columns.
fn bars(table: &Table, [axis, first, second]: [&str; 3]) -> Result<String> {
    let [one, other] = table.columns.first_chunk().context("there is only one column")?;
    let pairs = one.ratios.iter().zip(&other.ratios).map(|(&one, &other)| [one, other]);
    Ok(plot::ratios(axis, [first, second], &Vec::from_iter(table.maps.iter().copied().zip(pairs))))
}

fn summary(tables: [Table; 2], words: &[&str]) -> Result<String> {
    let (headings, names) = words.split_at_checked(tables.len()).context("expected headings")?;
    ensure!(tables.iter().all(|table| table.columns.len() == names.len()), "name every column");
    let mut text = format!("| | {} |\n|---|--:|--:|", headings.join(" | "));
    for (index, name) in names.iter().enumerate() {
        write!(text, "\n| {name} |")?;
        for Column { mean, worst, .. } in tables.iter().map(|table| &table.columns[index]) {
            write!(text, " {}&nbsp;({}) |", plot::ratio(*mean), plot::ratio(*worst))?;
        }
    }
    Ok(text)
}

/// A row for each column: its mean, and its least and its greatest ratio with their maps.
fn gains(table: &Table, words: &[&str]) -> Result<String> {
    let (headings, names) = words.split_at_checked(4).context("expected headings")?;
    ensure!(table.columns.len() == names.len(), "name every column");
    let mut text = format!("| {} |\n|---|--:|---|---|", headings.join(" | "));
    for (name, column) in names.iter().zip(&table.columns) {
        let mut maps = Vec::from_iter(column.ratios.iter().zip(&table.maps));
        maps.sort_by(|a, b| a.0.total_cmp(b.0));
        write!(text, "\n| {name} | {} |", plot::ratio(column.mean))?;
        for &(ratio, map) in [maps.first(), maps.last()].into_iter().flatten() {
            write!(text, " {} {map} |", plot::ratio(*ratio))?;
        }
    }
    Ok(text)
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
