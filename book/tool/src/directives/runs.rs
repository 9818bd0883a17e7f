//! Printouts and counts from single runs of the chapters' code.

use std::fmt::Write;

use anyhow::{Context, Result, bail};
use mazebook::chapters::count;
use mazebook::chapters::labyrinth::{Laby, labyrinth, next_eswn};
use mazebook::{Counters, Maze, Step, render, trace};

use super::call::{Call, code_block, excerpt};
use crate::asides::{self, algorithm};
use crate::mazes;

/// `{{#maze MAZE}}`: the maze as a file would hold it.
pub fn maze(call: &Call) -> Result<String> {
    let [name] = call.args()?;
    Ok(code_block("text", &mazes::named(name)?.to_string()))
}

/// `{{#trace song|deng SEARCH MAZE [FIRST LAST]}}`: a run in an original's style.
pub fn trace(call: &Call) -> Result<String> {
    let [style, search, maze, range @ ..] = call.args.as_slice() else {
        bail!("expected a style, a search and a maze");
    };
    let (search, maze, mut out) = (algorithm(search)?, mazes::named(maze)?, Vec::new());
    match *style {
        "song" => trace::song(search, &maze, &mut out)?,
        "deng" => trace::deng(search, &maze, &mut out)?,
        _ => bail!("there is no style called `{style}`"),
    }
    let text = excerpt(&String::from_utf8(out)?, range)?;
    Ok(format!("<pre class=\"printout\">{}</pre>", line_up(&text)))
}

/// Deng's picture needs three of its glyphs drawn two columns wide, and no font promises that.
fn line_up(printout: &str) -> String {
    let boxed = |glyph| match glyph {
        '█' => "<span class=\"wide solid\">█</span>".to_owned(),
        '○' | '﹩' => format!("<span class=\"wide\">{glyph}</span>"),
        '─'..='┼' => format!("<span>{glyph}</span>"),
        _ => glyph.to_string(),
    };
    html_escape::encode_text(printout).chars().map(boxed).collect()
}

/// `{{#cells MAZE}}`: Deng's cell printer, along the path that his search finds.
pub fn cells(call: &Call) -> Result<String> {
    let [name] = call.args()?;
    let maze = mazes::named(name)?;
    let (mut laby, mut out) = (Laby::new(&maze, ()), Vec::new());
    for point in labyrinth(&mut laby, |_, outgoing| next_eswn(outgoing)).context("no path")? {
        render::deng::print_laby_cell(point, laby.cell(point), &mut out)?;
    }
    Ok(code_block("text", &String::from_utf8(out)?))
}

/// `{{#run SEARCH MAZE MEASURE}}`: one number about one run. See [`measure`].
pub fn run(call: &Call) -> Result<String> {
    let [search, maze, what] = call.args()?;
    measure(search, &mazes::named(maze)?, what)
}

/// `{{#compare MAZE SEARCH,... MEASURE,... "heading"...}}`: a table with a row for each search.
pub fn compare(call: &Call) -> Result<String> {
    let [maze, searches, measures] = call.args()?;
    let maze = mazes::named(maze)?;
    let mut table = format!("| | {} |\n|---|", call.words.join(" | "));
    table += &"--:|".repeat(measures.split(',').count());
    for search in searches.split(',') {
        write!(table, "\n| `{search}` |")?;
        for what in measures.split(',') {
            write!(table, " {} |", measure(search, &maze, what)?)?;
        }
    }
    Ok(table)
}

/// Besides the course's searches, `search` may name one of the [`asides`].
fn measure(search: &str, maze: &Maze, what: &str) -> Result<String> {
    let mut counters = Counters::default();
    let path = asides::run(search, maze, &mut counters)?.context("there is no path")?;
    Ok(match what {
        "cells" => path.len().to_string(),
        "moves" => (path.len() - 1).to_string(),
        "cost" => maze.cost_of(&path).to_string(),
        "examined" => counters.examined.to_string(),
        "checks" => counters.checks.to_string(),
        "backtracks" => counters.backtracks.to_string(),
        _ => bail!("there is no measure called `{what}`"),
    })
}

/// `{{#paths MAZE}}`: the number of shortest paths.
pub fn paths(call: &Call) -> Result<String> {
    let [name] = call.args()?;
    Ok(count::count(&mazes::named(name)?, ()).to_string())
}

/// `{{#order MAZE SEARCH...}}`: each cell's turn, for several searches side by side.
pub fn order(call: &Call) -> Result<String> {
    let (name, searches) = call.args.split_first().context("expected a maze")?;
    let maze = mazes::named(name)?;
    let mut lines = vec![String::new(); maze.height()];
    for search in searches {
        let mut steps = Vec::new();
        asides::run(search, &maze, &mut steps)?;
        let mut turns = maze.open().map(|&open| if open { "." } else { "#" }.to_owned());
        let examined = steps.iter().filter_map(|step| match step {
            Step::Examine { cell } => Some(*cell),
            _ => None,
        });
        examined.zip(1..).for_each(|(cell, turn)| turns[cell] = turn.to_string());
        for (line, row) in lines.iter_mut().zip(turns.rows()) {
            line.extend(row.iter().map(|turn| format!("{turn:>3}")));
            line.push_str("      ");
        }
    }
    Ok(code_block("text", &lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")))
}
