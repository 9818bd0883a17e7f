//! `mazebook scen`: a path for every row of a Moving AI scenario.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, process::ExitCode, thread};

use mazebook::chapters::fast::Searcher;
use mazebook::flags;
use mazebook::maze::read::{self, Options, Query};
use mazebook::maze::{MAX_CELLS, Moves};
use mazebook::{Cost, Maze, Point, course::Algorithm};

use super::input::about;
use super::{Result, json, progress::Progress, status};

/// Hundreds of times the longest published scenario.
const MAX_BYTES: u64 = 1 << 28;

const EXAMPLES: &str = "\
Examples:
  mazebook scen arena.map.scen
  mazebook scen arena.map.scen --moves 4 --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The scenario, with its map beside it; - for standard input
    file: PathBuf,
    /// The published lengths are for 8 moves, and are checked only then
    #[arg(long, value_parser = flags::moves(), default_value = "8")]
    moves: Moves,
    /// Print costs and mismatches as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let queries = read_queries(&args.file)?;
    let mut costs = Vec::new();
    let mut progress = Progress::new(queries.len());
    for same_map in queries.chunk_by(|a, b| a.map == b.map) {
        let (map, done) = (read_map(same_map, args)?, costs.len());
        costs.extend(costs_on(&map, same_map, |index| progress.show(done + index)));
    }
    drop(progress);

    let is_wrong = |&(query, cost): &(&Query, &Option<Cost>)| {
        args.moves == Moves::Eight && !cost.is_some_and(|cost| query.accepts(cost.to_f64()))
    };
    let mismatches: Vec<_> = queries.iter().zip(&costs).filter(is_wrong).collect();
    if args.json {
        write_json(&costs, mismatches.len(), out)?;
    } else {
        for (Query { line, start, goal, length, .. }, cost) in &mismatches {
            let found = cost.map_or("no path".into(), |cost| format!("{:.5}", cost.to_f64()));
            writeln!(out, "line {line}: {start} to {goal}: published {length}, found {found}")?;
        }
        writeln!(out, "rows        {}", costs.len())?;
        writeln!(out, "no path     {}", costs.iter().filter(|cost| cost.is_none()).count())?;
        match args.moves {
            Moves::Eight => writeln!(out, "mismatches  {}", mismatches.len())?,
            Moves::Four => writeln!(out, "mismatches  not checked: the lengths are for 8 moves")?,
        }
    }
    Ok(status(mismatches.is_empty()))
}

/// The cost of each query. `report` hears now and then how far the work has got.
fn costs_on(map: &Maze, queries: &[Query], mut report: impl FnMut(usize)) -> Vec<Option<Cost>> {
    let costs = vec![OnceLock::new(); queries.len()];
    let next = AtomicUsize::new(0);
    let work = |report: &mut dyn FnMut(usize)| {
        let mut cost_between = searcher(map.clone());
        let taken = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in taken.take_while(|&index| index < queries.len()) {
            costs[index].get_or_init(|| cost_between(queries[index].start, queries[index].goal));
            report(index);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads_for(map) {
            scope.spawn(|| work(&mut |_| ()));
        }
        work(&mut report);
    });
    costs.into_iter().map(|cost| cost.into_inner().flatten()).collect()
}

/// A\* takes milliseconds a row, so it gets every core, as far as memory allows. The search for
/// four moves is far quicker, and stays on the one thread for which its speed is stated.
fn threads_for(map: &Maze) -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    if map.is_plain() { 1 } else { cores.min(MAX_CELLS / map.open().cells().len()) }
}

/// Finds shortest paths on one map. Whatever a search can prepare once for a map belongs here.
fn searcher(mut map: Maze) -> impl FnMut(Point, Point) -> Option<Cost> {
    let algorithm = Algorithm::best_for(&map);
    let mut tiled = (algorithm == Algorithm::Fast).then(|| Searcher::new(&map));
    move |start, goal| {
        if let Some(tiled) = &mut tiled {
            return tiled.find(start, goal, ()).map(|path| Cost::whole(path.len() - 1));
        }
        map.set_ends(start, goal).ok()?;
        algorithm.run(&map, 0, ()).map(|path| map.cost_of(&path))
    }
}

fn read_queries(file: &Path) -> Result<Vec<Query>> {
    let mut bytes = Vec::new();
    let mut input = flags::open(file)?.take(MAX_BYTES);
    input.read_to_end(&mut bytes).map_err(about(file))?;
    if input.limit() == 0 {
        return Err(about(file)(format!("a scenario must be under {} MiB", MAX_BYTES >> 20)));
    }
    read::scenario(&encoding_rs::UTF_8.decode(&bytes).0).map_err(about(file))
}

/// The map that all of `queries` name.
fn read_map(queries: &[Query], args: &Args) -> Result<Maze> {
    let Query { line, map: named, .. } = &queries[0];
    let places = [named, queries[0].map_name()].map(|name| args.file.with_file_name(name));
    let path = places.iter().find(|path| path.is_file()).ok_or_else(|| {
        about(&args.file)(format!("line {line}: there is no map at {}", places[1].display()))
    })?;
    // A map has no ends of its own, so any will do.
    let corner = Some(Point::default());
    let options = Options { start: corner, goal: corner, moves: args.moves, ..Options::default() };
    let map = flags::read_maze(path, &options, super::PROGRAM)?;
    queries
        .iter()
        .try_for_each(|query| map.check_query(query).map_err(|it| it.text()))
        .map_err(about(&args.file))?;
    Ok(map.maze)
}

fn write_json(costs: &[Option<Cost>], mismatches: usize, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"{{"costs":"#)?;
    json::array(out, costs, |out, cost| write!(out, "{}", json::or_null(cost.map(Cost::to_f64))))?;
    writeln!(out, r#","mismatches":{mismatches}}}"#)
}
