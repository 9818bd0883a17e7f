//! Random mazes in random symbols. Each comes back or is refused, and is never another maze.

use mazebook::chapters::{making, random::seeded};
use mazebook::maze::read::{self, Options, ReadError, Reading};
use mazebook::{Maze, Point};
use rand::{Rng, RngExt};

use crate::any_maze;

/// Walls, floors and pairs of ends. Only the first few of each have their role by custom.
type Pool = [&'static [&'static str]; 3];

const CHARACTERS: Pool = [
    &["#", "%", "█", "X", "*", "@", "W", "w", "+", "■", "⬛", "墙", "=", "x", "H"],
    &[".", " ", "-", "O", "o", "_", "c", "□", "⬜", "路", "~", "^"],
    &["S G", "s e", "A B", "u v", "$ &", "I T", "起 终", "🐭 🧀"],
];
const NUMBERS: Pool = [&["1", "-1", "9", "255", "1.0"], &["0", "0.0"], &["2 3", "S G", "5 7"]];
const WORDS: Pool =
    [&["True", "wall", "WALL"], &["False", "path", "open"], &["S G", "start goal", "in out"]];

pub fn pick<T: Copy>(choices: &[T], rng: &mut impl Rng) -> T {
    choices[rng.random_range(0..choices.len())]
}

/// Mazes with an outer wall, and then as many without. Their ends are open and apart.
pub fn mazes(count: u64) -> impl Iterator<Item = Maze> {
    let walled = (0..count).map(|seed| {
        let rng = &mut seeded(seed);
        let [height, width] = [(); 2].map(|()| 2 * rng.random_range(2..9) + 1);
        let mut maze = making::perfect(height, width, rng, ()).unwrap();
        making::add_loops(&mut maze, pick(&[0.0, 0.2], rng), rng);
        if rng.random() {
            maze.set_ends(Point::new(1, 0), Point::new(height - 1, width - 2)).unwrap();
        }
        maze
    });
    let fields = any_maze::plain(count, 14).filter(|it| it.height().min(it.width()) > 3);
    walled.chain(fields.filter(|maze| maze.start() != maze.goal())).map(|mut maze| {
        [maze.start(), maze.goal()].into_iter().for_each(|end| maze.set_open(end, true));
        maze
    })
}

/// Whether `found` is `maze`. Nothing says which of two unknown symbols is the start.
fn is_same(found: &Maze, maze: &Maze) -> bool {
    let ends = [found.start(), found.goal()];
    found.open() == maze.open() && ends.contains(&maze.start()) && ends.contains(&maze.goal())
}

/// Whether `maze` can be told with space for floor. Only a size tells a blank edge from a margin,
/// and only side walls tell spaces between cells from the corridors of a maze twice as wide.
fn shows_through_spaces(maze: &Maze, gap: &str, has_size: bool) -> bool {
    let (height, width) = (maze.height(), maze.width());
    let row = |row| Vec::from_iter((0..width).map(|col| Point::new(row, col)));
    let col = |col| Vec::from_iter((0..height).map(|row| Point::new(row, col)));
    let edges = [col(0), col(width - 1), row(0), row(height - 1)];
    let walls = edges.map(|edge| edge.into_iter().filter(|&cell| !maze.is_open(cell)).count());
    if gap == " " { walls[0] + walls[1] + 2 >= 2 * height } else { has_size || !walls.contains(&0) }
}

/// What may stand above a grid, and below it.
const TITLES: [&str; 7] = [
    "",
    "",
    "My first maze\n\n",
    "实验三 迷宫\n",
    "Author: A. Student\nSaved on Monday\n",
    "/*****\n * Maze\n *****/\n",
    "<<<<<<<<\nLevel 10\n<<<<<<<<\n",
];
const FOOTERS: [&str; 4] = ["", "", "\nMade by hand, 2024\n", "The end\n"];

/// What a program may hold beside its maze.
const TABLES: [&str; 5] = [
    "",
    "steps = [(0,1),(1,0),(0,-1),(-1,0)]",
    "path = [(0,0),(0,1),(1,1)]",
    "seen = [[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]",
    "names = ['N','S','E','W']",
];

fn written(maze: &Maze, rng: &mut impl Rng) -> String {
    let pool = pick(&[CHARACTERS, CHARACTERS, NUMBERS, WORDS], rng);
    let [wall, floor, ends] = pool.map(|symbols| pick(symbols, rng));
    let gap = pick(&[",", " ", "\t", "; ", "", ""][..if pool == CHARACTERS { 6 } else { 4 }], rng);
    let size = format!("{}\n{}\n", maze.height(), maze.width());
    let size = pick(&["", "", &size], rng);
    let is_hidden = floor == " " && !shows_through_spaces(maze, gap, !size.is_empty());
    let floor = if is_hidden { "." } else { floor };
    let mut cells = maze.open().map(|&open| if open { floor } else { wall });
    (cells[maze.start()], cells[maze.goal()]) = ends.split_once(' ').unwrap();
    if rng.random_ratio(1, 4) {
        let rows =
            String::from_iter(cells.rows().map(|row| format!("['{}'],\n", row.join("', '"))));
        return format!("{}\nmaze = [\n{rows}]\n", pick(&TABLES, rng));
    }
    let (indent, end) = (pick(&["", "", "   "], rng), pick(&["\n", "\n", "\r\n", "\n\n"], rng));
    let rows = String::from_iter(cells.rows().map(|row| format!("{indent}{}{end}", row.join(gap))));
    [pick(&TITLES, rng), size, &rows, pick(&FOOTERS, rng)].concat()
}

/// Whether following the choices of `error` can lead to `maze`.
fn leads_to(
    maze: &Maze,
    error: &ReadError,
    read: &dyn Fn(&Options) -> Result<Reading, ReadError>,
) -> bool {
    error.choices.iter().any(|choice| match read(&choice.options) {
        Ok(reading) => is_same(&reading.maze, maze),
        Err(error) => leads_to(maze, &error, read),
    })
}

#[test]
fn random_symbols_give_the_maze_or_a_refusal() {
    let (rng, mut outcomes) = (&mut seeded(1), [0; 3]);
    for maze in mazes(super::times(200)) {
        let text = written(&maze, rng);
        let read = |options: &Options| read::text(&text, options);
        match read(&Options::default()) {
            Ok(reading) => {
                assert!(is_same(&reading.maze, &maze), "{text}\n{}{reading}", reading.maze);
                outcomes[0] += 1;
            }
            Err(error) if leads_to(&maze, &error, &read) => outcomes[1] += 1,
            // A symbol that occurs once may be a typo, so it is never offered as the wall.
            Err(_) if maze.open().cells().iter().filter(|&&open| !open).count() == 1 => {}
            Err(_) => outcomes[2] += 1,
        }
    }
    // Otherwise refusing everything would pass.
    let [read, settled, stuck] = outcomes;
    assert!(read > 2 * settled && settled > 10 * stuck, "{outcomes:?}");
}
