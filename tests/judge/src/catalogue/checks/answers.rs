//! Checks of answers. Where a task has many right answers, any of them passes.

use std::collections::{BTreeMap, HashSet};

use harness::{Answer, Run};
use mazebook::chapters::{astar::manhattan, bfs, dijkstra::cheapest_first, labyrinth};
use mazebook::{Cost, Counters, Direction, Grid, Maze, Point, Step};

use super::{Fault, Kind};
use crate::catalogue::models;
use crate::catalogue::question::Question;
use crate::report::shown;

type Checked = Result<(), Fault>;

macro_rules! require {
    ($holds:expr, $kind:ident, $($text:tt)*) => {{
        let holds: bool = $holds;
        if !holds {
            return Err(Fault::new(Kind::$kind, format!($($text)*)));
        }
    }};
}

/// The model solution's answer, and no other.
pub fn same(question: &Question, run: &Run) -> Checked {
    require!(run.answer() == question.expected.answer(), Wrong, "{}", both(question, run));
    Ok(())
}

fn both(question: &Question, run: &Run) -> String {
    format!("    returned  {}\n    expected  {}", shown(run), shown(&question.expected))
}

/// Any path from the start to a goal, if there is one.
fn a_path(question: &Question, run: &Run) -> Checked {
    if run.answer() == question.expected.answer() {
        return Ok(());
    }
    let both = || both(question, run);
    let Some(path) = run.points() else {
        return Err(Fault::new(
            Kind::Missed,
            format!("It found no path, but there is one.\n{}", both()),
        ));
    };
    let is_solvable = question.expected.points().is_some();
    require!(is_solvable, Invented, "There is no path, but it returned one.\n{}", both());
    let begins = path.first() == Some(&question.case.start);
    require!(begins, Ends, "The path does not begin at the start.\n{}", both());
    let ends = path.last().is_some_and(|&last| question.is_goal(last));
    require!(ends, Ends, "The path does not end at the goal.\n{}", both());
    for (&from, &to) in path.iter().zip(&path[1..]) {
        let is_move = question.maze.neighbors(from).any(|next| next == to);
        require!(is_move, Illegal, "There is no move from {from} to {to}.\n{}", both());
    }
    Ok(())
}

/// The one path that the task's order leads to.
pub fn the_path(question: &Question, run: &Run) -> Checked {
    a_path(question, run)?;
    let is_same = run.answer() == question.expected.answer();
    require!(is_same, Wrong, "It is a path, but not the one asked for.\n{}", both(question, run));
    Ok(())
}

/// Any path that costs no more than the model solution's.
pub fn a_best_path(question: &Question, run: &Run) -> Checked {
    if run.answer() == question.expected.answer() {
        return Ok(());
    }
    a_path(question, run)?;
    let [cost, best] =
        [run, &question.expected].map(|run| question.maze.cost_of(run.points().unwrap_or(&[])));
    require!(
        cost <= best,
        Longer,
        "The path costs {cost}, and the best costs {best}.\n{}",
        both(question, run)
    );
    Ok(())
}

/// The right distance, from no more looks than the case allows.
pub fn with_few_looks(question: &Question, run: &Run) -> Checked {
    same(question, run)?;
    let (looks, allowed) = (run.steps.len(), question.case.number);
    require!(
        looks <= allowed,
        Limit,
        "It looked round {looks} times, and may do so {allowed} times."
    );
    Ok(())
}

/// Pearson's χ² for counts that should be equal.
fn unevenness(counts: &[usize]) -> f64 {
    let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    counts.iter().map(|&count| (count as f64 - mean).powi(2) / mean).sum()
}

/// With at most 24 outcomes, fair dice exceed this less than once in a hundred million tries.
const MAX_UNEVENNESS: f64 = 85.0;

/// Each shuffle keeps the items, and over many shuffles every order is about as common.
pub fn fair_shuffles(question: &Question, run: &Run) -> Checked {
    let Some(Answer::Numbers(numbers)) = run.answer() else { return same(question, run) };
    let (rounds, items) = (question.case.height(), question.case.width());
    require!(numbers.len() == rounds * items, Wrong, "The number of items changed.");
    let mut tally = BTreeMap::new();
    numbers.chunks(items).for_each(|order| *tally.entry(order).or_insert(0) += 1);
    for order in tally.keys() {
        let mut seen = vec![false; items];
        let is_new = |&item: &usize| item < items && !std::mem::replace(&mut seen[item], true);
        require!(order.iter().all(is_new), Wrong, "An item was lost or doubled: {}", shown(run));
    }
    if rounds == 1 {
        let stayed = numbers.iter().zip(0..).filter(|&(&item, place)| item == place).count();
        require!(stayed <= 20, Limit, "{stayed} items stayed in place, where about one should.");
        return Ok(());
    }
    let (orders, found) = ((1..=items).product::<usize>(), tally.len());
    require!(found == orders, Limit, "Only {found} of the {orders} orders ever came up.");
    let counts: Vec<usize> = tally.values().copied().collect();
    let extremes =
        [tally.iter().min_by_key(|entry| entry.1), tally.iter().max_by_key(|entry| entry.1)];
    let rows = extremes
        .iter()
        .flatten()
        .map(|(order, count)| format!("\n    {order:?} came up {count} times"));
    let (each, rows) = (rounds / orders, String::from_iter(rows));
    require!(
        unevenness(&counts) < MAX_UNEVENNESS,
        Limit,
        "Each order should come up about {each} times.{rows}"
    );
    Ok(())
}

/// A path, found by choosing evenly among the available neighbours.
pub fn a_random_path(question: &Question, run: &Run) -> Checked {
    a_path(question, run)?;
    if question.is_small() {
        return Ok(());
    }
    let mut available = question.maze.open().clone();
    // For each set of available sides, how often each side was taken.
    let mut tally = BTreeMap::<[bool; 4], [usize; 4]>::new();
    for &step in &run.steps {
        let Step::Advance { cell, from } = step else { continue };
        let sides = from.map(|from| Direction::STRAIGHT.map(|side| from.step(side)));
        if let Some(sides) = sides
            && let Some(taken) = sides.iter().position(|&side| side == cell)
        {
            let choices = sides.map(|side| available.get(side) == Some(&true));
            tally.entry(choices).or_default()[taken] += 1;
        }
        available[cell] = false;
    }
    let mut total = 0.0;
    let mut worst = (0.0, String::new());
    for (choices, counts) in tally.iter().filter(|(_, counts)| counts.iter().sum::<usize>() >= 50) {
        let sides = (0..4).filter(|&side| choices[side]);
        let score = unevenness(&Vec::from_iter(sides.clone().map(|side| counts[side])));
        let told = sides
            .map(|side| format!("\n    {:?}: {} times", Direction::STRAIGHT[side], counts[side]));
        total += score;
        if score > worst.0 {
            worst = (score, told.collect());
        }
    }
    require!(
        total < MAX_UNEVENNESS,
        Limit,
        "Its choices are uneven. With just these sides available, it went{}",
        worst.1
    );
    Ok(())
}

/// Two ends side by side and a wall, with which Deng's search enters the whole room in vain.
pub fn worst_ends(question: &Question, run: &Run) -> Checked {
    let Some(&[start, goal, wall]) = run.points() else { return same(question, run) };
    let mut open = question.maze.open().clone();
    for cell in [start, goal, wall] {
        require!(open.contains(cell), Wrong, "{cell} is not in the room.");
    }
    require!(wall != start && wall != goal, Wrong, "The wall, {wall}, is on one of the ends.");
    let touch = manhattan(start, goal) == Cost::STRAIGHT;
    require!(touch, Wrong, "{start} and {goal} do not share a side.");
    open[wall] = false;
    let maze = Maze::new(open, start, goal).expect("both ends are inside");
    let mut counters = Counters::default();
    let length = labyrinth::search(&maze, &mut counters).map_or(0, |path| path.len());
    let (entered, all) = (counters.examined, question.case.area() - 1);
    let setting = format!("From {start} to {goal}, with a wall at {wall},");
    require!(entered == all, Wrong, "{setting} it enters {entered} of the {all} cells.");
    require!(length == 2, Wrong, "{setting} the path has {length} cells, not 2.");
    Ok(())
}

/// The rows that were drawn for an answer, if they are of the size asked for.
fn plan(question: &Question, run: &Run) -> Result<(Grid<u8>, String), Fault> {
    let text = if let Some(Answer::Text(text)) = run.answer() { text.as_str() } else { "" };
    let (height, width) = (question.case.height(), question.case.width());
    let fits = text.lines().count() == height && text.lines().all(|row| row.len() == width);
    let cells = Grid::from_cells(width, text.lines().flat_map(str::bytes).collect());
    let picture = text.lines().take(16).map(|row| format!("\n    {row:.70}")).collect();
    match cells.filter(|_| fits) {
        Some(cells) => Ok((cells, picture)),
        None => Err(Fault::new(Kind::Wrong, format!("It is not {height} × {width}:{picture}"))),
    }
}

/// A maze in which A* with ten times the estimate misses the shortest path.
pub fn a_trap(question: &Question, run: &Run) -> Checked {
    let (cells, picture) = plan(question, run)?;
    let find = |marker| cells.points().find(|&cell| cells[cell] == marker);
    let start = find(b'S').unwrap_or_default();
    let maze = Maze::new(cells.map(|&cell| cell != b'#'), start, find(b'G').unwrap_or(start));
    let maze = maze.expect("both ends were found inside");
    let hasty = cheapest_first(&maze, |cell| manhattan(cell, maze.goal()) * 10, ());
    let [hasty, best] =
        [hasty, bfs::search(&maze, ())].map(|path| path.map_or(0, |path| path.len()));
    require!(best > 0, Wrong, "There is no path at all:{picture}");
    require!(
        hasty > best,
        Wrong,
        "The search is not fooled. Its {hasty} cells are a shortest path:{picture}"
    );
    Ok(())
}

/// Rooms joined by doors into a tree, with no one pattern all over.
pub fn a_perfect_maze(question: &Question, run: &Run) -> Checked {
    let (cells, picture) = plan(question, run)?;
    let open = cells.map(|&cell| cell != b'#');
    let (mut rooms, mut doors) = (Vec::new(), 0);
    for cell in open.points() {
        let is_edge = cell.row % (open.height() - 1) == 0 || cell.col % (open.width() - 1) == 0;
        match cell.row % 2 + cell.col % 2 {
            2 => rooms.push(cell),
            1 if !is_edge => doors += usize::from(open[cell]),
            _ => require!(
                !open[cell],
                Wrong,
                "{cell} is neither room nor door, but is open:{picture}"
            ),
        }
    }
    let maze = Maze::new(open, rooms[0], rooms[0]).expect("the first room is inside");
    let costs = models::costs(&maze);
    for &room in &rooms {
        require!(
            costs[room] < Cost::INFINITE,
            Wrong,
            "No path leads from (1, 1) to the room {room}:{picture}"
        );
    }
    require!(doors + 1 == rooms.len(), Wrong, "It has a loop:{picture}");
    let row = |row| Vec::from_iter((0..maze.width()).map(|col| cells[Point::new(row, col)]));
    let is_varied =
        rooms.len() < 1000 || HashSet::<_>::from_iter((0..maze.height()).map(row)).len() > 15;
    require!(is_varied, Limit, "It repeats a few rows, so it is hardly random:{picture}");
    Ok(())
}
