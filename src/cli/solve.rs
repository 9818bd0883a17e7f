//! `mazebook solve`: one path, as a drawing or as JSON.

use std::io::{self, Write};
use std::{cell::LazyCell, path::PathBuf, process::ExitCode};

use console::Term;
use mazebook::render::{html, png, svg, terminal};
use mazebook::replay::{Frame, Run};
use mazebook::{Cost, Counters, Maze, Path, course::Algorithm};

use super::{Result, input::Input, json, output, search::Choice, status};

const EXAMPLES: &str = "\
Examples:
  mazebook solve maze.txt
  mazebook solve maze.txt --algo dfs --html run.html
  mazebook solve matrix.csv --wall 0 --start 0,0 --goal 4,6
  mazebook solve tolls.txt --weights enter --moves 8 --json
  mazebook generate | mazebook solve -";

/// The most rows of a drawing, and the most columns where there is no terminal to say.
const MAX_DRAWN: usize = 200;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    search: Choice,
    /// Print found, steps, cost, examined and path as JSON
    #[arg(long)]
    json: bool,
    /// Also draw the search in an SVG file
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Also draw the search in a PNG file
    #[arg(long, value_name = "OUT")]
    png: Option<PathBuf>,
    /// Also write a web page that steps through the search
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

/// What a search found, and what it took.
pub struct Answer {
    pub path: Option<Path>,
    pub cost: Option<Cost>,
    pub counters: Counters,
}

impl Answer {
    pub fn find(algorithm: Algorithm, maze: &Maze, seed: u64) -> Self {
        let mut counters = Counters::default();
        let path = algorithm.run(maze, seed, &mut counters);
        Self { cost: path.as_ref().map(|path| maze.cost_of(path)), path, counters }
    }

    pub fn steps(&self) -> Option<usize> {
        self.path.as_ref().map(|path| path.len() - 1)
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let outputs: Vec<_> =
        [&args.svg, &args.png, &args.html].into_iter().filter_map(Option::as_deref).collect();
    output::check(&outputs, &args.input.file)?;
    let reading = args.input.read()?;
    let (maze, seed) = (&reading.maze, args.search.seed);
    let algorithm = args.search.algorithm_or(Algorithm::best_for(maze), maze)?;

    // A frame takes more memory than the search, so one is made only for a picture.
    let frame = LazyCell::new(|| {
        let mut frame = Frame::new(maze);
        algorithm.run(maze, seed, &mut frame);
        frame
    });
    // The page comes first, so that nothing has been written if its run is refused as too long.
    if let Some(path) = &args.html {
        let run = Run::record(algorithm.chapter(), maze, seed)?;
        let title = args.input.file.file_name().unwrap_or_default().to_string_lossy();
        let page = html::page(&title, &[html::Lane::of_chapter(&run)], 0);
        output::save(path, |file| file.write_all(page.as_bytes()))?;
    }
    if let Some(path) = &args.svg {
        output::save(path, |file| write!(file, "{}", svg::document(maze, &frame)))?;
    }
    if let Some(path) = &args.png {
        output::save(path, |file| png::write(maze, &frame, file))?;
    }

    let answer = Answer::find(algorithm, maze, seed);
    if args.json {
        write_json(&answer, out)?;
    } else {
        match style_for(maze) {
            Some(style) => writeln!(out, "{}", terminal::draw(maze, &frame, style))?,
            None => writeln!(out, "Too large to draw here; --png OUT makes a picture.\n")?,
        }
        write!(out, "{reading}")?;
        write_summary(algorithm, &answer, out)?;
    }
    Ok(status(answer.path.is_some()))
}

/// How to draw `maze` so that no line wraps, if there is a way.
pub fn style_for(maze: &Maze) -> Option<terminal::Style> {
    let columns = Term::stdout().size_checked().map_or(MAX_DRAWN, |(_, columns)| columns.into());
    let is_wide = 2 * maze.width() <= columns;
    let style = terminal::Style { is_wide, has_colour: console::colors_enabled() };
    (maze.width() <= columns && maze.height() <= MAX_DRAWN).then_some(style)
}

fn write_summary(algorithm: Algorithm, answer: &Answer, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "search {}, examined {}", algorithm.name(), answer.counters.examined)?;
    match answer.steps().zip(answer.cost) {
        Some((1, cost)) => writeln!(out, "path   1 step, cost {cost}"),
        Some((steps, cost)) => writeln!(out, "path   {steps} steps, cost {cost}"),
        None => writeln!(out, "path   none: there is no path"),
    }
}

fn write_json(answer: &Answer, out: &mut impl Write) -> io::Result<()> {
    let (found, examined) = (answer.path.is_some(), answer.counters.examined);
    let (steps, cost) =
        (json::or_null(answer.steps()), json::or_null(answer.cost.map(Cost::to_f64)));
    write!(
        out,
        r#"{{"found":{found},"steps":{steps},"cost":{cost},"examined":{examined},"path":"#
    )?;
    let cells = answer.path.iter().flatten();
    json::array(out, cells, |out, cell| write!(out, "[{},{}]", cell.row, cell.col))?;
    writeln!(out, "}}")
}
