//! `mazebook step`: a search in the terminal, forwards and back.

use std::io::{self, Write};
use std::{ops::Range, process::ExitCode};

use console::truncate_str;
use mazebook::course::Algorithm;
use mazebook::maze::read::Reading;
use mazebook::render::terminal::{self, Style, View};
use mazebook::replay::{Run, Scene};
use mazebook::screen::{Key, Screen};
use mazebook::{say, words::ToText};

use super::show::{LANGUAGE, shown, table};
use super::{Result, input::Input, search::Choice, solve};

/// How many steps are listed where there is no terminal.
const MAX_LISTED: usize = 500;

#[derive(clap::Args)]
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
    let run = Run::record(algorithm, maze, args.search.seed)?;
    if let Some(screen) = Screen::open()? {
        let position = walk(&run, screen)?;
        let search = say!("walk.left", name = algorithm.name(), position);
        table(&[reading.account(), vec![(say!("answer.search"), search)]].concat(), out)?;
    } else {
        list(&run, &reading, out)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Follows the keys until one quits, and returns the position reached.
fn walk(run: &Run, screen: Screen) -> io::Result<usize> {
    let mut position = 0_usize;
    loop {
        screen.draw(&picture(&run.scene(position), screen.size()))?;
        let wanted = match Screen::key()? {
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
fn picture(scene: &Scene, (rows, columns): (usize, usize)) -> String {
    let maze = scene.run.maze();
    let fit = |line: String| truncate_str(&line, columns.saturating_sub(1), "").into_owned();
    let captions = captions(scene).map(fit);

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
    let (name, end) = (scene.run.lesson().name, scene.run.end());
    let counters =
        scene.counters(*LANGUAGE).into_iter().map(|(name, count)| format!("   {name} {count}"));
    let waiting = scene.waiting.iter().take(50).map(|entry| format!(" {}", entry.cell));
    let list = scene.list_name(*LANGUAGE);
    [
        shown(&say!("walk.position", name, position = scene.position, end))
            + &String::from_iter(counters),
        scene.sentence(*LANGUAGE),
        list.map_or(String::new(), |list| format!("{list}:{}", String::from_iter(waiting))),
        format!("{}   {}", shown(&terminal::legend("#.o~x>")), shown(&say!("walk.here"))),
        shown(&say!("walk.keys")),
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
    let search = (say!("answer.search"), run.lesson().name.to_text());
    table(&[reading.account(), vec![search]].concat(), out)?;
    writeln!(out)?;
    for position in (1..run.end()).take(MAX_LISTED).chain([run.end()]) {
        if position > MAX_LISTED + 1 {
            writeln!(out, "        {}", shown(&say!("walk.more")))?;
        }
        writeln!(out, "{position:>6}  {}", run.scene(position).sentence(*LANGUAGE))?;
    }
    let Some(style) = solve::style_for(run.maze()) else { return Ok(()) };
    write!(out, "\n{}", terminal::draw(run.maze(), &run.scene(run.end()).frame, style))
}
