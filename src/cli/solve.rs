//! `mazebook solve`: one path, as a drawing or as JSON.

use std::io::{self, Write};
use std::{path::PathBuf, process::ExitCode};

use console::Term;
use mazebook::render::{html, png, svg, terminal};
use mazebook::replay::{Frame, Run};
use mazebook::{Cost, Counters, Maze, Path, course::Algorithm, output, say, words::Text};

use super::show::{LANGUAGE, shown, table};
use super::{Result, input::Input, json, search::Choice, status};

/// The most rows of a drawing, and the most columns where there is no terminal to say.
const MAX_DRAWN: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    search: Choice,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    #[arg(long, value_name = "OUT")]
    png: Option<PathBuf>,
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
        Self::new(maze, algorithm.run(maze, seed, &mut counters), counters)
    }

    fn new(maze: &Maze, path: Option<Path>, counters: Counters) -> Self {
        Self { cost: path.as_ref().map(|path| maze.cost_of(path)), path, counters }
    }

    pub fn steps(&self) -> Option<usize> {
        self.path.as_ref().map(|path| path.len() - 1)
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let outputs = [(&args.svg, output::SVG), (&args.png, output::PNG), (&args.html, output::HTML)];
    let outputs = outputs.into_iter().filter_map(|(path, it)| Some((path.as_deref()?, it)));
    let outputs = Vec::from_iter(outputs);
    output::check(&outputs, &args.input.file)?;
    let reading = args.input.read()?;
    let (maze, seed) = (&reading.maze, args.search.seed);
    let algorithm = args.search.algorithm_or(Algorithm::best_for(maze), maze)?;

    let style = style_for(maze).filter(|_| !args.json);
    // The page comes first, so that nothing has been written if its run is refused as too long.
    let (answer, frame) = if let Some(file) = &args.html {
        let (run, path) = Run::record_search(algorithm, maze, seed)?;
        let name = args.input.file.file_name().unwrap_or_default().display();
        let title = shown(&say!("answer.title", search = algorithm.lesson().title(), name));
        let page = html::page(&title, &[html::Lane::of_chapter(&run)], 0, *LANGUAGE);
        output::save(file, |file| file.write_all(page.as_bytes()))?;
        let frame = run.scene(run.end()).frame;
        (Answer::new(maze, path, frame.counters), Some(frame))
    } else if style.is_some() || !outputs.is_empty() {
        let mut frame = Frame::new(maze);
        (Answer::new(maze, algorithm.run(maze, seed, &mut frame), frame.counters), Some(frame))
    } else {
        // A frame takes more memory than the search, so one is made only for a picture.
        (Answer::find(algorithm, maze, seed), None)
    };
    if let Some((path, frame)) = args.svg.as_ref().zip(frame.as_ref()) {
        output::save(path, |file| write!(file, "{}", svg::document(maze, frame)))?;
    }
    if let Some((path, frame)) = args.png.as_ref().zip(frame.as_ref()) {
        output::save(path, |file| png::write(maze, frame, file))?;
    }
    if args.json {
        write_json(&answer, out)?;
    } else {
        match style.zip(frame) {
            Some((style, frame)) => writeln!(out, "{}", terminal::draw(maze, &frame, style))?,
            None => writeln!(out, "{}\n", shown(&say!("answer.too-large")))?,
        }
        table(&[reading.account(), summary(algorithm, &answer)].concat(), out)?;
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

fn summary(algorithm: Algorithm, answer: &Answer) -> Vec<(Text, Text)> {
    let work = say!("answer.work", name = algorithm.name(), examined = answer.counters.examined);
    let path = match answer.steps().zip(answer.cost) {
        Some((steps, cost)) => say!("answer.length", steps, cost),
        None => say!("answer.none"),
    };
    vec![(say!("answer.search"), work), (say!("answer.path"), path)]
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
