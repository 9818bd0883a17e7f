//! `mazebook scen`: a path for every row of a Moving AI scenario.

use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use mazebook::chapters::{fast, jump};
use mazebook::flags;
use mazebook::maze::Moves;
use mazebook::maze::read::{self, Options, Query};
use mazebook::words::ToText;
use mazebook::{Cost, Maze, Point, say};

use super::input::about;
use super::show::{self, shown};
use super::{Result, json, progress::Progress, status};

/// Hundreds of times the longest published scenario.
const MAX_BYTES: u64 = 1 << 28;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, value_parser = flags::moves(), default_value = "8")]
    moves: Moves,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let queries = read_queries(&args.file)?;
    let costs = costs(&queries, args)?;
    let is_wrong = |&(query, cost): &(&Query, &Option<Cost>)| {
        args.moves == Moves::Eight && !query.agrees_with(*cost)
    };
    let mismatches: Vec<_> = queries.iter().zip(&costs).filter(is_wrong).collect();
    if args.json {
        write_json(&costs, mismatches.len(), out)?;
    } else {
        mismatches.iter().try_for_each(|(query, cost)| write_mismatch(query, **cost, out))?;
        let verdict = match args.moves {
            Moves::Eight => mismatches.len().to_text(),
            Moves::Four => say!("scen.unchecked"),
        };
        let no_path = costs.iter().filter(|cost| cost.is_none()).count();
        let rows = [
            (say!("scen.rows"), costs.len().to_text()),
            (say!("answer.no-path"), no_path.to_text()),
            (say!("scen.mismatches") + " ", verdict),
        ];
        show::table(&rows, out)?;
    }
    Ok(status(mismatches.is_empty()))
}

/// The cost of each query. Each map is read and prepared once, however its rows are scattered.
fn costs(queries: &[Query], args: &Args) -> Result<Vec<Option<Cost>>> {
    let (mut costs, mut done) = (vec![None; queries.len()], 0);
    let mut progress = Progress::new(queries.len());
    for rows in rows_by_map(queries) {
        let map = read_map(rows.iter().map(|&row| &queries[row]), args)?;
        let mut cost_between = searcher(&map, rows.len());
        for row in rows {
            costs[row] = cost_between(queries[row].start, queries[row].goal);
            progress.show(done);
            done += 1;
        }
    }
    Ok(costs)
}

/// The places in `queries` of each map's rows, with the maps in the order of their first.
fn rows_by_map(queries: &[Query]) -> Vec<Vec<usize>> {
    let (mut rows, mut next) = (HashMap::<_, Vec<usize>>::new(), 0);
    for same_map in queries.chunk_by(|a, b| a.map == b.map) {
        rows.entry(&same_map[0].map).or_default().extend(next..next + same_map.len());
        next += same_map.len();
    }
    let mut rows: Vec<_> = rows.into_values().collect();
    rows.sort();
    rows
}

/// Finds a shortest path on `map` and gives its cost. A query costs only what it explores.
fn searcher(map: &Maze, queries: usize) -> Box<dyn FnMut(Point, Point) -> Option<Cost> + '_> {
    match map.moves() {
        Moves::Four => {
            let mut tiles = fast::Searcher::new(map);
            Box::new(move |start, goal| Some(Cost::whole(tiles.find(start, goal, ())?.len() - 1)))
        }
        Moves::Eight => {
            let mut jumps = jump::Searcher::new(map);
            jumps.expect(queries);
            Box::new(move |start, goal| Some(jump::cost_of(&jumps.find(start, goal)?)))
        }
    }
}

fn read_queries(file: &Path) -> Result<Vec<Query>> {
    let mut bytes = Vec::new();
    let mut input = flags::open(file)?.take(MAX_BYTES);
    input.read_to_end(&mut bytes).map_err(about(file))?;
    if input.limit() == 0 {
        return Err(about(file)(say!("scen.too-large", limit = MAX_BYTES >> 20)));
    }
    read::scenario(&encoding_rs::UTF_8.decode(&bytes).0).map_err(about(file))
}

/// The map that all of `queries` name.
fn read_map<'a>(mut queries: impl Iterator<Item = &'a Query> + Clone, args: &Args) -> Result<Maze> {
    let first = queries.clone().next().expect("some row names the map");
    let places = [&*first.map, first.map_name()].map(|name| args.file.with_file_name(name));
    let path = places.iter().find(|path| path.is_file()).ok_or_else(|| {
        about(&args.file)(say!("scen.no-map", line = first.line, place = places[1].display()))
    })?;
    // A map has no ends of its own, so any will do.
    let corner = Some(Point::default());
    let options = Options { start: corner, goal: corner, moves: args.moves, ..Options::default() };
    let map = flags::read_maze(path, &options, super::PROGRAM)?;
    queries
        .try_for_each(|query| map.check_query(query).map_err(|it| it.text()))
        .map_err(about(&args.file))?;
    Ok(map.maze)
}

fn write_mismatch(query: &Query, cost: Option<Cost>, out: &mut impl Write) -> io::Result<()> {
    let Query { line, start, goal, length, .. } = query;
    let text = match cost.map(|cost| format!("{:.5}", cost.to_f64())) {
        Some(found) => say!("scen.other-length", line, start, goal, length, found),
        None => say!("scen.no-path", line, start, goal, length),
    };
    writeln!(out, "{}", shown(&text))
}

fn write_json(costs: &[Option<Cost>], mismatches: usize, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"{{"costs":"#)?;
    json::array(out, costs, |out, cost| write!(out, "{}", json::or_null(cost.map(Cost::to_f64))))?;
    writeln!(out, r#","mismatches":{mismatches}}}"#)
}
