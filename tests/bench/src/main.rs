//! `cargo race`: the course's searches against published crates and hand-written loops.

mod flat;
mod generated;
mod maps;
mod race;
mod ratios;
mod runners;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::{env, fs, process::Command};

use anyhow::{Context, Result};
use clap::Parser;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use maps::Map;
use ratios::Ratios;

const BOOK_RESULTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../book/speed.txt");

const LEGEND: &str = "\
How many times as fast as the quickest rival on each map. Under 1 is a loss.
  fast/crates      chapter 10, against pathfinding (BFS, bidirectional, A*) and grid_pathfinding
  fast/flat        chapter 10, against BFS and A* on flat arrays";

/// Race the course's searches against others, check every answer, and print the ratios.
#[derive(Parser)]
#[command(bin_name = "cargo race", after_help = LEGEND)]
struct Args {
    /// A folder of Moving AI .map files and their .map.scen files [default: generated maps]
    folder: Option<PathBuf>,
    /// Queries on each map
    #[arg(long, value_name = "N", default_value = "50")]
    queries: NonZeroUsize,
    /// Times to run each query; the quickest counts
    #[arg(long, value_name = "N", default_value = "3")]
    passes: NonZeroUsize,
    /// For generated maps and random queries
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print every search's time for a query too
    #[arg(long)]
    times: bool,
    /// Race on the folder and on the generated maps, and write the book's figures
    #[arg(long, requires = "folder")]
    save: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (count, mut sets) = (args.queries.get(), Vec::new());
    if let Some(folder) = &args.folder {
        sets.push(("folder", maps::read_folder(folder, count, args.seed)?));
    }
    if args.folder.is_none() || args.save {
        sets.push(("generated", maps::generate(count, args.seed)?));
    }

    writeln!(io::stdout(), "{LEGEND}\n")?;
    let mut report = Report::default();
    report.line(&format!("machine  {}", machine()?))?;
    report.line(&format!("queries  {count}\npasses   {}", args.passes))?;
    for (name, maps) in sets {
        table(name, &maps, &args, &mut report)?;
    }
    if args.save {
        fs::write(BOOK_RESULTS, report.0).context(BOOK_RESULTS)?;
    }
    Ok(())
}

/// Races on each of `maps`, and reports a row for each and two for them all.
fn table(name: &str, maps: &[Map], args: &Args, report: &mut Report) -> Result<()> {
    let headings = ratios::headings().map(|heading| format!("{heading:>12}")).concat();
    report.line(&format!("\n{name:16}{headings}"))?;
    let mut rows = Vec::new();
    for map in maps {
        let times = race::run(map, runners::FOUR_MOVES, args.passes.get())?;
        rows.push(ratios::of(&times));
        report.row(&map.name, &rows[rows.len() - 1])?;
        if args.times {
            for (search, _) in runners::FOUR_MOVES {
                writeln!(io::stdout(), "    {search:26}{:10.1} µs", times[search])?;
            }
        }
    }
    report.row("mean", &ratios::geometric_mean(&rows))?;
    Ok(report.row("worst", &ratios::worst(&rows))?)
}

/// Prints each line as it comes, since a race takes minutes, and keeps a copy.
#[derive(Default)]
struct Report(String);

impl Report {
    fn line(&mut self, line: &str) -> io::Result<()> {
        self.0.extend([line, "\n"]);
        writeln!(io::stdout(), "{line}")
    }

    fn row(&mut self, name: &str, ratios: &Ratios) -> io::Result<()> {
        self.line(&format!("{name:16}{}", ratios.map(|ratio| format!("  {ratio:10.2}")).concat()))
    }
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
