//! `mazebook step`: a search in the terminal, forwards and back.

use std::io::{self, Write};
use std::{ops::Range, process::ExitCode};

use console::{Key, Term};
use mazebook::course::Algorithm;
use mazebook::maze::read::Reading;
use mazebook::render::terminal::{self, Style, View};
use mazebook::replay::{Language::English, Run, Scene};

use super::{Result, input::Input, search::Choice, solve};

const KEYS: &str = "Right/Left a step   Down/Up ten   End/Home all the way   q quit";

/// How many steps are listed where there is no terminal.
const MAX_LISTED: usize = 500;

const EXAMPLES: &str = "\
Without --algo it is bfs, where that will do. Off a terminal it lists the steps.

Examples:
  mazebook step maze.txt --algo dfs
  mazebook step maze.txt > steps.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    search: Choice,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let reading = args.input.read()?;
    let maze = &reading.maze;
    // The quickest search takes many cells in one step, which is not what a beginner wants to see.
    let usual = if maze.is_plain() { Algorithm::Bfs } else { Algorithm::best_for(maze) };
    let algorithm = args.search.algorithm_or(usual, maze)?;
    let run = Run::record(algorithm.chapter(), maze, args.search.seed)?;
    let screen = Term::buffered_stdout();
    if screen.is_term() && !console::is_dumb() {
        let position = walk(&run, &FullScreen::open(screen)?.0)?;
        writeln!(out, "{reading}search {}, left at step {position}", algorithm.name())?;
    } else {
        list(&run, &reading, out)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Follows the keys until one quits, and returns the position reached.
fn walk(run: &Run, screen: &Term) -> io::Result<usize> {
    let mut position = 0_usize;
    loop {
        // Writing over the last picture, and not clearing it first, avoids a flicker.
        let lines = picture(&run.scene(position), screen.size()).replace('\n', "\x1b[K\n");
        screen.write_str(&format!("\x1b[H{lines}\x1b[J"))?;
        screen.flush()?;
        let wanted = match screen.read_key_raw()? {
            Key::ArrowRight | Key::Enter | Key::Char(' ' | 'n' | 'l') => position + 1,
            Key::ArrowLeft | Key::Backspace | Key::Char('b' | 'p' | 'h') => {
                position.saturating_sub(1)
            }
            Key::ArrowDown | Key::Char('j') => position + 10,
            Key::ArrowUp | Key::Char('k') => position.saturating_sub(10),
            Key::PageDown => position + 100,
            Key::PageUp => position.saturating_sub(100),
            Key::End | Key::Char('G') => run.end(),
            Key::Home | Key::Char('g') => 0,
            Key::Escape | Key::CtrlC | Key::Char('q' | '\x04') => return Ok(position),
            _ => position,
        };
        position = wanted.min(run.end());
    }
}

/// One screenful: as much of the maze as fits round the current cell, and what is going on.
fn picture(scene: &Scene, (rows, columns): (u16, u16)) -> String {
    let (rows, columns, maze) = (usize::from(rows), usize::from(columns), scene.run.maze());
    let mut captions = captions(scene);
    captions
        .iter_mut()
        .for_each(|line| *line = line.chars().take(columns.saturating_sub(1)).collect());

    let cursor = scene.focus().first().copied();
    let centre = cursor.unwrap_or(maze.start());
    let view = View {
        rows: window(centre.row, rows.saturating_sub(captions.len() + 1), maze.height()),
        cols: window(centre.col, columns.saturating_sub(1) / 2, maze.width()),
        cursor,
    };
    let style = Style { is_wide: true, has_colour: console::colors_enabled() };
    format!("{}\n{}", terminal::draw_view(maze, &scene.frame, style, &view), captions.join("\n"))
}

fn captions(scene: &Scene) -> [String; 5] {
    let (name, end) = (scene.run.chapter().name, scene.run.end());
    let counters =
        scene.counters(English).into_iter().map(|(name, count)| format!("   {name} {count}"));
    let waiting = scene.waiting.iter().take(50).map(|entry| format!(" {}", entry.cell));
    let list = scene.run.kind().list_name(English);
    [
        format!("{name}, step {} of {end}{}", scene.position, String::from_iter(counters)),
        scene.sentence(English),
        list.map_or(String::new(), |list| format!("{list}:{}", String::from_iter(waiting))),
        format!("{}   @ here", terminal::KEY),
        KEYS.into(),
    ]
}

/// At most `room` of `0..all`, with `centre` among them. It moves in jumps, to be easy to follow.
fn window(centre: usize, room: usize, all: usize) -> Range<usize> {
    let room = room.clamp(1, all);
    let jump = room.div_ceil(2);
    let first = (centre / jump * jump).saturating_sub(room / 4).min(all - room);
    first..first + room
}

fn list(run: &Run, reading: &Reading, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{reading}search {}\n", run.chapter().name)?;
    for position in (1..run.end()).take(MAX_LISTED).chain([run.end()]) {
        if position > MAX_LISTED + 1 {
            writeln!(out, "        ... and so on; a terminal shows every step")?;
        }
        writeln!(out, "{position:>6}  {}", run.scene(position).sentence(English))?;
    }
    let Some(style) = solve::style_for(run.maze()) else { return Ok(()) };
    write!(out, "\n{}", terminal::draw(run.maze(), &run.scene(run.end()).frame, style))
}

/// The terminal's second screen. Dropping it brings back what was there before.
struct FullScreen(Term);

impl FullScreen {
    fn open(screen: Term) -> io::Result<Self> {
        // On Windows, asking this is what turns escape codes on.
        screen.features().colors_supported();
        screen.write_str("\x1b[?1049h\x1b[?25l")?;
        Ok(Self(screen))
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        let _ = self.0.write_str("\x1b[?25h\x1b[?1049l").and_then(|()| self.0.flush());
    }
}
