//! `cargo race`: the chapters about speed against crates, hand-written loops and whole programs.

mod flat;
mod generated;
mod maps;
mod programs;
mod race;
mod runners;
mod steps;
mod table;
mod turns;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use maps::Map;
use programs::Program;
use table::{Report, least};

const BOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../book");

const FOUR_MOVES: &str = "\
With 4 moves: how many times as fast `fast` is as the quickest of each team. Under 1 is a loss.
  crates  pathfinding (BFS, bidirectional, A*) and grid_pathfinding
  flat    BFS and A* on flat arrays";

const EIGHT_MOVES: &str = "\
With 8 moves, in processor time. Under 1 is a loss.
  programs  how many times as fast `mazebook scen` is as each rival, and as the quickest
  steps     how many times as fast each step of `jump` is as the one before, beginning from A*";

const CRATES: &[&str] =
    &["pathfinding-bfs", "pathfinding-bidirectional", "pathfinding-astar", "grid_pathfinding"];

/// Race the course's searches against others, check every answer of ours, and print the ratios.
#[derive(Parser)]
#[command(bin_name = "cargo race", after_help = [FOUR_MOVES, EIGHT_MOVES].join("\n\n"))]
struct Args {
    /// A folder of Moving AI .map files and their .map.scen files [default: generated maps]
    folder: Option<PathBuf>,
    /// Which races to run, as in 4,8 [default: 4; with a rival, only the programs of 8]
    #[arg(long, value_delimiter = ',')]
    moves: Vec<Moves>,
    /// A program that takes a .scen file as its last argument; quote it with any others
    #[arg(long = "rival", value_name = "PROGRAM", value_parser = Program::parse)]
    rivals: Vec<Program>,
    /// Queries on each map, for a search that learns nothing from one to the next
    #[arg(long, value_name = "N", default_value = "50")]
    queries: NonZeroUsize,
    /// Times to run each search; the quickest counts
    #[arg(long, value_name = "N", default_value = "3")]
    passes: NonZeroUsize,
    /// For generated maps and random queries
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print every search's time for a query too
    #[arg(long)]
    times: bool,
    /// Write the book's figures. With 4 moves that takes the generated maps too, and with 8 a rival
    #[arg(long, requires = "folder")]
    save: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Moves {
    #[value(name = "4")]
    Four,
    #[value(name = "8")]
    Eight,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let eight = args.moves.contains(&Moves::Eight) || !args.rivals.is_empty();
    let four = args.moves.contains(&Moves::Four) || !eight;
    ensure!(!eight || args.folder.is_some(), "a race with 8 moves needs a folder of maps");
    ensure!(!eight || !args.save || !args.rivals.is_empty(), "the book's figures need a --rival");
    let read = |folder| maps::read_folder(folder, args.queries.get(), args.seed);
    let maps = args.folder.as_deref().map(read).transpose()?.unwrap_or_default();
    if four {
        contest(FOUR_MOVES, "speed.txt", &args, |report| four_moves(&maps, &args, report))?;
    }
    if eight {
        contest(EIGHT_MOVES, "speed-8.txt", &args, |report| eight_moves(&maps, &args, report))?;
    }
    Ok(())
}

/// Runs `race` under its `legend`. The book keeps its report in `file`.
fn contest(
    legend: &str,
    file: &str,
    args: &Args,
    race: impl FnOnce(&mut Report) -> Result<()>,
) -> Result<()> {
    writeln!(io::stdout(), "{legend}\n")?;
    let mut report = Report::default();
    report.line(&format!("machine  {}", machine()?))?;
    report.line(&format!("queries  {}\npasses   {}", args.queries, args.passes))?;
    race(&mut report)?;
    if args.save {
        fs::write(Path::new(BOOK).join(file), report.0).context(file.to_owned())?;
    }
    Ok(writeln!(io::stdout())?)
}

fn four_moves(folder: &[Map], args: &Args, report: &mut Report) -> Result<()> {
    let mut table = |name, maps: &[Map]| {
        let rows = maps.iter().map(|map| {
            let times = race::run(map, runners::FOUR_MOVES, args.passes.get())?;
            show_times(runners::FOUR_MOVES.iter().map(|&(name, _)| (name, times[name])), args)?;
            let against = |team: &[&str]| least(team.iter().map(|it| times[it])) / times["fast"];
            Ok((&*map.name, vec![against(CRATES), against(&["flat-bfs", "flat-astar"])]))
        });
        report.table(name, &["crates", "flat"], rows)
    };
    if !folder.is_empty() {
        table("folder", folder)?;
    }
    if folder.is_empty() || args.save {
        table("generated", &maps::generate(args.queries.get(), args.seed)?)?;
    }
    Ok(())
}

fn eight_moves(maps: &[Map], args: &Args, report: &mut Report) -> Result<()> {
    if let Some(map) = maps.iter().find(|map| map.scenario.is_empty()) {
        anyhow::bail!("a race with 8 moves needs a scenario beside {}", map.file.display());
    }
    if !args.rivals.is_empty() {
        against_programs(maps, args, report)?;
    }
    if args.moves.contains(&Moves::Eight) || args.save {
        let rows = maps.iter().map(|map| {
            let times = steps::times(map, args.queries.get(), args.passes.get())?;
            show_times(times.iter().copied(), args)?;
            Ok((&*map.name, times.windows(2).map(|pair| pair[0].1 / pair[1].1).collect()))
        });
        report.table("steps", &steps::headings(), rows)?;
    }
    Ok(())
}

fn against_programs(maps: &[Map], args: &Args, report: &mut Report) -> Result<()> {
    let programs = [&[Program::ours()?], &args.rivals[..]].concat();
    let names = || programs.iter().map(|program| &*program.name);
    let rows = maps.iter().map(|map| {
        let times = programs::times(map, &programs, args.passes.get())?;
        show_times(names().zip(times.iter().map(|time| time / map.scenario.len() as f64)), args)?;
        let mut ratios: Vec<f64> = times[1..].iter().map(|rival| rival / times[0]).collect();
        ratios.push(least(ratios.clone()));
        Ok((&*map.name, ratios))
    });
    report.table("programs", &Vec::from_iter(names().skip(1).chain(["quickest"])), rows)
}

/// With `--times`, prints each search's seconds for a query, above the row that they make.
fn show_times<'a>(times: impl Iterator<Item = (&'a str, f64)>, args: &Args) -> io::Result<()> {
    let mut shown = times.filter(|_| args.times);
    shown.try_for_each(|(name, time)| writeln!(io::stdout(), "    {name:26}{:10.1} µs", time * 1e6))
}

/// The processor, the system and the compiler.
fn machine() -> Result<String> {
    let wanted = RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing());
    let system = System::new_with_specifics(wanted);
    let processor = system.cpus().first().map_or("", |cpu| cpu.brand().trim());
    let version = Command::new("rustc").arg("--version").output().context("rustc")?.stdout;
    let version = String::from_utf8_lossy(&version);
    let compiler = version.split(" (").next().unwrap_or_default().trim();
    Ok(format!("{processor}, {} {}, {compiler}", env::consts::ARCH, env::consts::OS))
}
