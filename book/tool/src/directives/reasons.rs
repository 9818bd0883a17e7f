//! Why the answer to a prediction is right, and why any other cell is not, from the run's state.

use std::iter;

use mazebook::chapters::astar::manhattan;
use mazebook::course::{Diagram, Digging, Rank};
use mazebook::replay::{Mark, Waiting};
use mazebook::words::Text;
use mazebook::{Cost, Point, say};

use super::{doors, heaps, robots, turns::Turn, vertices};

const UNASKED: &str = "`turns` asks nothing about such a run";

/// What to say of a cell that is not the answer.
pub enum Miss {
    /// Only a tie or the dice kept it from being right.
    Fair(Text),
    Wrong(Text),
}

/// What the reader is asked.
pub fn prompt(turn: &Turn) -> Text {
    if let Some(jump) = turn.jump {
        return jump.prompt();
    }
    if turn.asked.run.diagram() == Diagram::Tree {
        return heaps::prompt(turn);
    }
    if let Some(graph) = turn.asked.run.graph() {
        return vertices::prompt(turn, graph);
    }
    let here = turn.here();
    match turn.asked.run.diagram() {
        Diagram::Stack => say!("ask.stack", here),
        Diagram::Queue | Diagram::SharedQueue => say!("ask.queue", here),
        Diagram::Heap(_) => say!("ask.heap"),
        Diagram::Path => say!("ask.path"),
        Diagram::ShuffledPath => say!("ask.shuffled"),
        Diagram::Counts => say!("ask.counts", here),
        Diagram::Queens => say!("ask.queens"),
        Diagram::Tunnel => say!("ask.tunnel"),
        Diagram::Rock(Digging::Sets) => say!("ask.sets"),
        Diagram::Tiles => say!("ask.tiles"),
        Diagram::Dark(_) => say!("ask.robot", here),
        _ => unreachable!("{UNASKED}"),
    }
}

/// Why the right cell is right.
pub fn because(turn: &Turn) -> Text {
    if let Some(jump) = turn.jump {
        return jump.because();
    }
    if turn.asked.run.diagram() == Diagram::Tree {
        return heaps::because(turn);
    }
    if let Some(graph) = turn.asked.run.graph() {
        return vertices::because(turn, graph);
    }
    let (here, next, from) = (turn.here(), turn.next(), turn.from.unwrap_or_default());
    let (cost, estimate) = entry(turn, next).map(prices).unwrap_or_default();
    match (turn.asked.run.diagram(), turn.leaves_dead_end()) {
        (Diagram::Stack, false) => say!("because.stack", next),
        (Diagram::Stack, true) => say!("because.stack-jump", here, next),
        (Diagram::Queue, _) => say!("because.queue", next),
        (Diagram::SharedQueue, _) => pools_turn(turn),
        (Diagram::Heap(Rank::Estimate), _) => say!("because.estimate", next, estimate),
        (Diagram::Heap(Rank::Cost), _) => say!("because.cost", next, cost),
        (Diagram::Heap(Rank::Sum), _) => {
            say!("because.sum", next, cost, estimate, sum = cost + estimate)
        }
        (Diagram::Path, false) => say!("because.path", from, next),
        (Diagram::ShuffledPath, false) => say!("because.shuffled", from, next),
        (Diagram::Path | Diagram::ShuffledPath, true) => say!("because.retreat", here, from, next),
        (Diagram::Counts, _) => {
            say!("because.counts", here, cells = Text::join(&turn.right, say!("because.and")))
        }
        (Diagram::Queens, false) => say!("because.queens", next, row = next.row),
        (Diagram::Queens, true) => say!("because.queens-lifted", next, row = here.row + 1),
        (Diagram::Tunnel, false) => say!("because.tunnel", from, next),
        (Diagram::Tunnel, true) => say!("because.tunnel-back", here, from, next),
        (Diagram::Rock(Digging::Sets), _) => doors::because(turn),
        (Diagram::Tiles, _) => say!("because.tiles"),
        (Diagram::Dark(_), _) => robots::because(turn),
        _ => unreachable!("{UNASKED}"),
    }
}

/// Why `cell`, which is not a right one, did not come next.
pub fn miss(turn: &Turn, cell: Point) -> Miss {
    if let Some(jump) = turn.jump.filter(|_| turn.asked.run.maze().is_open(cell)) {
        return Miss::Wrong(jump.miss(cell));
    }
    if turn.asked.run.diagram() == Diagram::Tree {
        return Miss::Wrong(heaps::miss(turn, cell));
    }
    if let Some(graph) = turn.asked.run.graph() {
        return Miss::Wrong(vertices::miss(turn, graph, cell));
    }
    let (diagram, from) = (turn.asked.run.diagram(), turn.from.unwrap_or_default());
    let is_way_on = turn.ways_on().concat().contains(&cell);
    Miss::Wrong(match (diagram, turn.deciding.frame.cells[cell].mark) {
        (Diagram::ShuffledPath | Diagram::Tunnel, _) if is_way_on => {
            return Miss::Fair(say!("miss.dice"));
        }
        (Diagram::Dark(_), _) if robots::is_tied(turn, cell) => {
            return Miss::Fair(say!("miss.robot-tie"));
        }
        (Diagram::Dark(_), _) => robots::miss(turn, cell),
        (Diagram::Queens, _) => square(turn, cell),
        (Diagram::Rock(Digging::Sets), _) => doors::miss(turn, cell),
        (Diagram::Tunnel, Mark::Wall) => say!("miss.not-a-room", from),
        (Diagram::Tunnel, _) => say!("miss.dug"),
        (_, Mark::Wall) => say!("miss.wall"),
        (_, Mark::Route) => say!("miss.on-path"),
        (_, Mark::Backtracked) => say!("miss.backtracked"),
        (Diagram::Path, _) if is_way_on => say!("miss.later-side"),
        (Diagram::Counts, Mark::Examined) => say!("miss.settled"),
        (Diagram::Path | Diagram::ShuffledPath | Diagram::Counts, _) => say!("miss.far", from),
        (Diagram::Tiles, Mark::Examined) => say!("miss.wet"),
        (Diagram::Tiles, _) => dry_cell(turn, cell),
        (_, Mark::Examined) => say!("miss.examined"),
        (_, Mark::Unseen | Mark::Scanned) => say!("miss.unseen"),
        (Diagram::Stack, Mark::Waiting) => say!("miss.stack"),
        (Diagram::Queue | Diagram::SharedQueue, Mark::Waiting) => say!("miss.queue"),
        (Diagram::Heap(rank), Mark::Waiting) => return heap_entry(turn, cell, rank),
        _ => unreachable!("{UNASKED}"),
    })
}

/// Whose level the next cell belongs to, in a search from both ends.
fn pools_turn(turn: &Turn) -> Text {
    let (next, cells) = (turn.next(), &turn.deciding.frame.cells);
    let back = iter::successors(Some(next), |&cell| Some(cell.step(cells[cell].incoming?)));
    match back.enumerate().last() {
        Some((level, end)) if end == turn.asked.run.maze().goal() => {
            say!("because.goals-pool", next, level)
        }
        last => say!("because.starts-pool", next, level = last.map_or(0, |(level, _)| level)),
    }
}

/// The newest entry for `cell` in the heap.
fn entry<'a>(turn: &'a Turn, cell: Point) -> Option<&'a Waiting> {
    turn.deciding.waiting.iter().find(|entry| entry.cell == cell && !entry.is_stale)
}

fn prices(entry: &Waiting) -> (Cost, Cost) {
    (entry.cost.unwrap_or_default(), entry.estimate.unwrap_or_default())
}

fn heap_entry(turn: &Turn, cell: Point, rank: Rank) -> Miss {
    let [(cost, estimate), (best_cost, best_estimate)] =
        [cell, turn.next()].map(|cell| entry(turn, cell).map(prices).unwrap_or_default());
    let sum = cost + estimate;
    Miss::Wrong(match (rank, sum > best_cost + best_estimate) {
        (Rank::Cost, true) => say!("miss.dearer", cost),
        (Rank::Estimate, true) => say!("miss.looks-further", estimate),
        // Ties are A*'s subject. The other two searches are right whichever way they go.
        (Rank::Estimate, false) => return Miss::Fair(say!("miss.same-estimate")),
        (Rank::Cost, false) => return Miss::Fair(say!("miss.same-cost")),
        (_, true) => say!("miss.higher-sum", cost, estimate, sum),
        (_, false) if estimate > best_estimate => {
            say!("miss.higher-estimate", estimate, best_estimate)
        }
        (_, false) => say!("miss.reading-order"),
    })
}

fn square(turn: &Turn, square: Point) -> Text {
    let next = turn.next();
    // The reader may not have foreseen a retreat, so the queens to speak of are those in sight.
    let mut above = turn.asked.waiting.iter().map(|it| it.cell).filter(|it| it.row < square.row);
    let attacks =
        |queen: &Point| [0, square.row - queen.row].contains(&queen.col.abs_diff(square.col));
    match above.find(attacks) {
        Some(queen) => say!("miss.attacked", queen),
        None if square.row != next.row => say!("miss.other-row", row = next.row),
        None if square.col < next.col => say!("miss.tried"),
        None => say!("miss.later-column"),
    }
}

fn dry_cell(turn: &Turn, cell: Point) -> Text {
    let (cells, goal) = (&turn.deciding.frame.cells, turn.asked.run.maze().goal());
    let is_wet = |it: &Point| cells.get(*it).is_some_and(|look| look.mark == Mark::Examined);
    let wet = cell.beside().into_iter().filter(is_wet);
    match wet.map(|wet| manhattan(wet, goal)).max() {
        Some(highest) if highest > manhattan(cell, goal) => say!("miss.other-tile"),
        Some(_) => say!("miss.uphill"),
        None => say!("miss.dry"),
    }
}
