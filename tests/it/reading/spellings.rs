//! Random mazes, written in each spelling and read back.

use mazebook::chapters::random::seeded;
use mazebook::maze::read::{self, Options, Weights};
use mazebook::{Grid, Maze, Point, maze::Terrain};
use rand::{Rng, RngExt};

use crate::any_maze;

/// Each row, with `symbols` for wall, open, start and goal, and `gap` between the cells.
fn rows(maze: &Maze, symbols: [&str; 4], gap: &str) -> Vec<String> {
    let mut cells = maze.open().map(|&open| symbols[usize::from(open)]);
    (cells[maze.start()], cells[maze.goal()]) = (symbols[2], symbols[3]);
    cells.rows().map(|row| row.join(gap)).collect()
}

/// `maze` in every spelling that has one row a line and nothing else.
fn grids(maze: &Maze) -> Vec<String> {
    let symbols =
        [["#", ".", "S", "G"], ["%", ".", "s", "e"], ["█", ".", "A", "B"], ["1", "0", "S", "F"]];
    let spell =
        |symbols| ["", " ", ",", "\t", "; ", "，"].map(|gap| rows(maze, symbols, gap).join("\n"));
    symbols.into_iter().flat_map(spell).collect()
}

fn sources(maze: &Maze) -> Vec<String> {
    let numbers = rows(maze, ["1", "0", "S", "G"], ", ");
    let declaration = format!("int maze[{}][{}] =", maze.height(), maze.width());
    vec![
        format!("{declaration} {{{}}};", numbers.join(", ")),
        format!("{declaration} {{\n\t{},\n}};", numbers.join(",\n\t")),
        format!("{declaration} {{ // 1 is a wall\n{{{}}}\n}};", numbers.join("},\n{")),
        format!("grid = [[{}]]", numbers.join("], [")),
        format!("[[{}]]", rows(maze, ["'#'", "' '", "'S'", "'G'"], ", ").join("],\n [")),
        format!("{{\"maze\": [\"{}\"]}}", rows(maze, ["#", " ", "S", "G"], "").join("\", \"")),
    ]
}

/// `text` as some editor might save it.
fn saved(text: &str, rng: &mut impl Rng) -> Vec<u8> {
    let mut pick = |choices: &[&'static str]| choices[rng.random_range(0..choices.len())];
    let (indent, end) = (pick(&["", "  ", "\t"]), pick(&["\n", "\r\n", "\r", " \n", "\n\n"]));
    let lines: Vec<_> = text.lines().map(|line| format!("{indent}{line}")).collect();
    let text = lines.join(end) + pick(&["", "\n", "\r\n\r\n"]);
    let marked = format!("\u{feff}{text}");
    match rng.random_range(0..4) {
        0 => text.into_bytes(),
        1 => marked.into_bytes(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

/// Mazes whose ends can be marked, and which have some floor to show what it looks like.
fn markable(count: u64) -> impl Iterator<Item = Maze> {
    any_maze::plain(count, 12).filter(|maze| {
        let floor = maze.open().cells().iter().filter(|&&open| open).count();
        !maze.to_string().starts_with("Laby") && floor > 2 && maze.width() > 1
    })
}

#[track_caller]
fn check(bytes: &[u8], options: &Options, maze: &Maze) {
    let read = read::file(bytes, options).map(|reading| reading.maze);
    assert!(read.as_ref() == Ok(maze), "{:?}\n{maze}\n{read:?}", String::from_utf8_lossy(bytes));
}

#[test]
fn every_spelling_reads_back_however_it_is_saved() {
    let rng = &mut seeded(1);
    for maze in markable(20) {
        let (height, width) = (maze.height(), maze.width());
        let headers = [
            String::new(),
            format!("{height} {width}\n"),
            format!("Maze {height}\n{width},{height}\n"),
        ];
        let headed = |grid| format!("{}{grid}", headers[rng.random_range(0..3)]);
        let grids: Vec<_> = grids(&maze).into_iter().map(headed).collect();
        for text in grids.into_iter().chain(sources(&maze)) {
            check(&saved(&text, rng), &Options::default(), &maze);
        }
    }
}

#[test]
fn spaces_read_back_under_a_size_line() {
    for maze in markable(100) {
        let rows = rows(&maze, ["#", " ", "S", "G"], "");
        let trimmed: Vec<_> = rows.iter().map(|row| row.trim_end()).collect();
        for grid in [rows.join("\n"), trimmed.join("\n")] {
            let text = format!("{} x {}\n{grid}\n", maze.height(), maze.width());
            check(text.as_bytes(), &Options::default(), &maze);
        }
    }
}

#[test]
fn unmarked_matrices_and_maps_read_back_given_their_ends() {
    for maze in markable(40) {
        let options =
            Options { start: Some(maze.start()), goal: Some(maze.goal()), ..Options::default() };
        let header =
            format!("type octile\nheight {}\nwidth {}\nmap\n", maze.height(), maze.width());
        let map = header + &rows(&maze, ["T", ".", "G", "S"], "").join("\n");
        check(map.as_bytes(), &options, &maze);
        for gap in ["", " "] {
            check(rows(&maze, ["1", "0", "0", "0"], gap).join("\n").as_bytes(), &options, &maze);
            let inverted = Options { wall: Some("0".into()), ..options.clone() };
            check(rows(&maze, ["0", "1", "1", "1"], gap).join("\n").as_bytes(), &inverted, &maze);
        }
    }
}

#[test]
fn what_display_writes_reads_back() {
    let solid = [(1, 1), (1, 2), (2, 1), (3, 4)].map(|(height, width)| {
        let maze = Maze::new(Grid::new(height, width, false), Point::default(), Point::default());
        maze.unwrap().with_terrain(Terrain::Enter(Grid::new(height, width, 1))).unwrap()
    });
    // The small ones have ends that meet, ends in walls, and rows that look like sizes.
    for maze in any_maze::weighted(400, 3).chain(any_maze::weighted(40, 12)).chain(solid) {
        let weights = match maze.terrain() {
            Terrain::Flat => None,
            Terrain::Enter(_) => Some(Weights::Enter),
            Terrain::Climb(_) => Some(Weights::Climb),
        };
        let options = Options { weights, moves: maze.moves(), ..Options::default() };
        check(maze.to_string().as_bytes(), &options, &maze);
    }
}
