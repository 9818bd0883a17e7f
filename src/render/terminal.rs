//! A frame as text for a terminal.
//!
//! Terminals disagree about the width of blocks and arrows, so this uses ASCII alone. Each state
//! has its own character, and colour only repeats what that says.

use std::ops::Range;

use crate::replay::{Frame, Journey, Look, Mark};
use crate::words::Text;
use crate::{Direction, Maze, Point, say};

/// The character for a cell in every text frame. Walls and open cells are as in a maze file.
pub fn letter(look: Look) -> char {
    match (look.mark, look.outgoing) {
        (Mark::Wall, _) => '#',
        (Mark::Unseen, _) => '.',
        (Mark::Scanned, _) => '-',
        (Mark::Waiting, _) => 'o',
        (Mark::Examined, _) => '~',
        (Mark::Backtracked, _) => 'x',
        (Mark::Route, None) => '*',
        (Mark::Route, Some(Direction::Right)) => '>',
        (Mark::Route, Some(Direction::Down)) => 'v',
        (Mark::Route, Some(Direction::Left)) => '<',
        (Mark::Route, Some(Direction::Up)) => '^',
        (Mark::Route, Some(Direction::DownRight | Direction::UpLeft)) => '\\',
        (Mark::Route, Some(Direction::DownLeft | Direction::UpRight)) => '/',
    }
}

/// What the [`letter`]s in the `drawn` frames mean, on one line.
pub fn legend(drawn: &str) -> Text {
    let meanings = [
        ("#", say!("mark.wall")),
        (".", say!("mark.unseen")),
        ("-", say!("mark.scanned")),
        ("o", say!("mark.waiting")),
        ("~", say!("mark.examined")),
        ("x", say!("mark.backtracked")),
        (r">v<^\/*", say!("mark.path")),
    ];
    let entries = meanings.into_iter().filter_map(|(letters, meaning)| {
        let used: String = letters.chars().filter(|&letter| drawn.contains(letter)).collect();
        (!used.is_empty()).then(|| Text::default() + used + " " + meaning)
    });
    Text::join(entries, "   ")
}

/// The character for a cell as a robot knows it, which is `?` until it has been seen.
pub fn robots_letter(maze: &Maze, journey: &Journey, cell: Point) -> char {
    match maze.is_open(cell) {
        _ if cell == journey.here() => '@',
        _ if !journey.seen[cell] => '?',
        _ if journey.walked[cell] => '~',
        true => '.',
        false => '#',
    }
}

/// What those characters mean, on one line.
pub fn robots_legend() -> Text {
    let keys = [("@ ", "robot.robot"), ("~ ", "robot.walked"), ("? ", "robot.dark")];
    let own = keys.map(|(letter, key)| Text::default() + letter + say!(key) + "   ");
    Text::from_iter(own) + legend("#.")
}

/// What the terminal can do.
#[derive(Debug, Clone, Copy, Default)]
pub struct Style {
    /// Gives each cell two columns, which makes it about square.
    pub is_wide: bool,
    /// Adds ANSI colours.
    pub has_colour: bool,
}

/// The whole maze, a line a row.
///
/// ```
/// use mazebook::render::terminal::{Style, draw};
/// use mazebook::{Maze, chapters::bfs, replay::Frame};
///
/// let maze: Maze = "S#.\n..G".parse()?;
/// let mut frame = Frame::new(&maze);
/// bfs::search(&maze, &mut frame);
/// assert_eq!(draw(&maze, &frame, Style::default()), "S#.\n>>G\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draw(maze: &Maze, frame: &Frame, style: Style) -> String {
    let view = View { rows: 0..maze.height(), cols: 0..maze.width(), cursor: None };
    draw_view(maze, frame, style, &view)
}

/// A part of a maze.
#[derive(Debug, Clone)]
pub struct View {
    /// The rows to draw.
    pub rows: Range<usize>,
    /// The columns to draw.
    pub cols: Range<usize>,
    /// A cell to point out.
    pub cursor: Option<Point>,
}

/// As [`draw`], for a part of the maze. Panics if the part reaches outside it.
pub fn draw_view(maze: &Maze, frame: &Frame, style: Style, view: &View) -> String {
    let mut text = String::new();
    for row in view.rows.clone() {
        for cell in view.cols.clone().map(|col| Point::new(row, col)) {
            let (first, colour) = appearance(maze, cell, frame.cells[cell]);
            let is_cursor = view.cursor == Some(cell);
            let glyph = match (style.is_wide, is_cursor) {
                (true, true) => format!("{first}@"),
                (true, false) => format!("{first}{}", second_column(maze, cell)),
                (false, true) => "@".into(),
                (false, false) => first.into(),
            };
            match colour.filter(|_| style.has_colour) {
                Some(colour) if is_cursor => text += &format!("\x1b[{colour};7m{glyph}\x1b[0m"),
                Some(colour) => text += &format!("\x1b[{colour}m{glyph}\x1b[0m"),
                None => text += &glyph,
            }
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}

/// A character, and the ANSI code of its colour.
fn appearance(maze: &Maze, cell: Point, look: Look) -> (char, Option<&'static str>) {
    let colour = match look.mark {
        _ if cell == maze.start() => return ('S', Some("1;97;45")),
        _ if cell == maze.goal() => return ('G', Some("1;97;45")),
        Mark::Wall => Some("90;100"),
        Mark::Unseen => None,
        Mark::Scanned => Some("36"),
        Mark::Waiting => Some("1;36"),
        Mark::Examined => Some("34"),
        Mark::Backtracked => Some("31"),
        Mark::Route => Some("30;43"),
    };
    (letter(look), colour)
}

/// More wall, or the cell's weight if it has one digit and `+` if it has more.
fn second_column(maze: &Maze, cell: Point) -> char {
    match maze.terrain().weights() {
        _ if !maze.is_open(cell) => '#',
        Some(weights) => char::from_digit(weights[cell].into(), 10).unwrap_or('+'),
        None => ' ',
    }
}
