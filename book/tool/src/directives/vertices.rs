//! Predictions on a graph: when to ask, and why a vertex is or is not the answer.

use mazebook::graph::Graph;
use mazebook::replay::{Mark, Run, place};
use mazebook::words::Text;
use mazebook::{Point, Step, say};

use super::turns::Turn;

/// The first few turns of a queue or vertices of a build order, or those round a change of layer.
pub fn telling(run: &Run) -> Vec<Turn<'_>> {
    let is_turn = |step| matches!(step, Step::Examine { .. } | Step::Backtrack { .. });
    let positions = (1..).zip(run.steps()).filter(|(_, it)| is_turn(it.step)).map(|it| it.0);
    let positions =
        Vec::from_iter(run.scene(0).is_ordering().then_some(1).into_iter().chain(positions));
    let turn = |pair: &[usize]| {
        let (deciding, next) = (run.scene(pair[1] - 1), place(run.steps()[pair[1] - 1].step).0);
        let from = deciding.predecessors().get(&next).copied();
        Turn {
            asked: run.scene(pair[0]),
            deciding,
            answered: pair[1],
            from,
            right: vec![next],
            jump: None,
        }
    };
    let turns = Vec::from_iter(positions.windows(2).map(turn));
    let first = turns.iter().position(changes_layer).map_or(0, |at| at.saturating_sub(2));
    turns.into_iter().skip(first).take(5).collect()
}

/// What the reader is asked.
pub fn prompt(turn: &Turn, graph: &Graph) -> Text {
    match turn.asked.is_ordering() {
        true => say!("ask.order"),
        false => say!("ask.graph", here = graph.name(turn.here())),
    }
}

/// Why the right vertex is right.
pub fn because(turn: &Turn, graph: &Graph) -> Text {
    let (next, needs) = (graph.name(turn.next()), neighbors(graph, turn.next()));
    let names = Text::join(needs.iter().map(|&cell| graph.name(cell)), say!("because.and"));
    match (turn.asked.is_ordering(), needs.is_empty()) {
        (true, true) => say!("because.order-leaf", next),
        (true, false) => say!("because.order", next, needs = names),
        (false, _) if changes_layer(turn) => say!("because.new-layer", next),
        (false, _) => say!("because.queue", next),
    }
}

/// Why the vertex in `cell` did not come next.
pub fn miss(turn: &Turn, graph: &Graph, cell: Point) -> Text {
    let (name, mark) = (graph.name(cell), |cell: Point| turn.deciding.frame.cells[cell].mark);
    let unmet = neighbors(graph, cell).into_iter().find(|&need| mark(need) != Mark::Backtracked);
    match (mark(cell), turn.asked.is_ordering(), unmet) {
        _ if graph.vertex_at(cell).is_none() => say!("miss.no-vertex"),
        (Mark::Backtracked, true, _) => say!("miss.order-done", name),
        (_, true, Some(need)) => say!("miss.order-needs", name, need = graph.name(need)),
        (_, true, None) => say!("miss.order-ready", name),
        (Mark::Unseen, false, _) => say!("miss.vertex-unseen", name),
        (Mark::Waiting, false, _) => say!("miss.vertex-later", name),
        (_, false, _) => say!("miss.vertex-examined", name),
    }
}

/// Whether the next state has more keys than its predecessor. Its name lists them, after a `+` each.
fn changes_layer(turn: &Turn) -> bool {
    let keys = |cell| turn.asked.name(cell).matches('+').count();
    turn.from.is_some_and(|from| keys(from) < keys(turn.next()))
}

fn neighbors(graph: &Graph, cell: Point) -> Vec<Point> {
    let vertices = graph.vertex_at(cell).into_iter().flat_map(|vertex| &graph.neighbors()[vertex]);
    vertices.map(|&vertex| graph.nodes()[vertex].cell).collect()
}
