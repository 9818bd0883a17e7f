//! A graph: edges as lines, and vertices as discs or as little boards.

use std::collections::HashMap;
use std::fmt::{self, Formatter};

use super::Picture;
use super::scale::{EDGE, LEGIBLE, Room, Scale};
use super::shapes::{self, CELL};
use super::text::{DIGIT, middle, text};
use crate::course::{Diagram, Subject};
use crate::graph::{Graph, Node};
use crate::replay::{Mark, Run, Scene, place};
use crate::words::Text;
use crate::{Point, say};

/// From the middle of a vertex to its rim.
const DISC: f64 = 7.0;
const BOARD: f64 = 7.8;

/// A cell is as large as the room allows, but never too small for the labels to be read.
pub(super) fn scale(graph: &Graph, room: Room) -> Scale {
    let needs = |node: &Node| {
        let rows = node.label.split('/');
        let across = rows.clone().map(|row| row.chars().count()).max().unwrap_or(0) as f64;
        let pixels = (DIGIT * across).max(rows.count() as f64) * LEGIBLE + 2.0;
        if node.label.is_empty() { 0.0 } else { pixels * CELL as f64 / (2.0 * rim(node)) }
    };
    let least = graph.nodes().iter().map(needs).fold(room.least_cell, f64::max);
    let high = (room.height.min(368.0) - 2.0 * EDGE) / graph.ground().height() as f64;
    let wide = (room.width - 2.0 * EDGE) / graph.ground().width() as f64;
    Scale { cell: high.min(wide).min(72.0).max(least), left: EDGE, top: EDGE, is_lettered: false }
}

/// What the pictures of `run` use: the markup of each mark in one cell, and what it means.
pub(super) fn legend(run: &Run) -> Vec<(String, Text)> {
    let disc = |mark| format!(r#"<circle class="{}" cx="10" cy="10" r="7"/>"#, fill(mark));
    let line = |ink| format!(r#"<path class="stroke ink-{ink}" stroke-width="3" d="M3 10h14"/>"#);
    let path = (disc(Mark::Route), say!("mark.path"));
    match (run.diagram(), run.lesson().subject) {
        (Diagram::Plain, _) => Vec::new(),
        (Diagram::Tree, _) => {
            vec![(disc(Mark::Waiting), say!("mark.moving")), (line("arrow"), say!("mark.swap"))]
        }
        (Diagram::Path, Subject::Graph(_)) => vec![
            path,
            (disc(Mark::Examined), say!("mark.done")),
            (line("goal"), say!("mark.cycle")),
        ],
        (Diagram::Path, _) => vec![path, (disc(Mark::Unseen), say!("mark.forgotten"))],
        _ => vec![
            (disc(Mark::Waiting), say!("mark.waiting")),
            (disc(Mark::Examined), say!("mark.examined")),
            (line("arrow"), say!("mark.arrow")),
            path,
        ],
    }
}

impl Picture<'_> {
    pub(super) fn graph(&self, f: &mut Formatter<'_>, scene: &Scene, graph: &Graph) -> fmt::Result {
        f.write_str(r#"<g class="graph" opacity="0.2">"#)?;
        shapes::area(f, "wall", self.maze, |cell| !self.maze.is_open(cell))?;
        f.write_str("</g>")?;
        // The puzzle's graph exists only as far as the search has made it.
        let is_puzzle = matches!(scene.run.lesson().subject, Subject::Puzzle(_));
        let seen = Vec::from_iter(scene.named().filter(|_| is_puzzle));
        let is_shown = |node: &Node| match scene.run.diagram() {
            Diagram::Tree => scene.item(node.cell).is_some(),
            _ => !is_puzzle || node.cell == self.maze.start() || seen.contains(&node.cell),
        };
        let pens = pens(scene);
        for (from, neighbors) in graph.neighbors().iter().enumerate() {
            for &to in neighbors {
                let is_mutual = from != to && graph.neighbors()[to].contains(&from);
                let is_arrow = !is_puzzle && (!is_mutual || scene.is_ordering());
                let ends = [&graph.nodes()[from], &graph.nodes()[to]];
                let cells = ends.map(|node| node.cell);
                let back = pens.get(&[cells[1], cells[0]]).filter(|_| !is_arrow);
                let pen = pens.get(&cells).or(back).unwrap_or(&("faint", 0.4));
                if is_shown(ends[1]) && (is_arrow || !is_mutual || from < to) {
                    let is_bent = is_mutual && is_arrow || passes_a_vertex(graph, cells);
                    edge(f, ends, *pen, is_bent, is_arrow)?;
                }
            }
        }
        let mut nodes = graph.nodes().iter().filter(|node| is_shown(node));
        nodes.try_for_each(|node| self.vertex(f, scene, node))
    }

    fn vertex(&self, f: &mut Formatter<'_>, scene: &Scene, node: &Node) -> fmt::Result {
        let (x, y, rim) = (middle(node.cell.col), middle(node.cell.row), rim(node));
        let mut outline = |class: &str, half: f64| {
            let (left, top, side) = (x - half, y - half, 2.0 * half);
            let round = if is_board(node) { half - rim + 1.5 } else { half };
            write!(
                f,
                "<rect class=\"{class}\" x=\"{left:.1}\" y=\"{top:.1}\" \
                 width=\"{side:.1}\" height=\"{side:.1}\" rx=\"{round:.1}\"/>"
            )
        };
        let mark = match self.frame.cells[node.cell].mark {
            Mark::Backtracked if scene.is_ordering() => Mark::Examined,
            mark => mark,
        };
        outline("solid ink-floor", rim)?;
        outline(fill(mark), rim)?;
        if scene.focus().contains(&node.cell) {
            outline("line ink-focus", rim + 1.5)?;
        }
        let ink = if mark == Mark::Route { "number ink-floor" } else { "number ink-text" };
        if let Some(item) = scene.item(node.cell).filter(|_| scene.run.diagram() == Diagram::Tree) {
            return self.label(f, &Node::new(node.cell, item), ink);
        }
        self.label(f, node, ink)?;

        let is_start = node.cell == self.maze.start() && scene.run.diagram() == Diagram::Queue;
        let badge = [(node.is_goal, shapes::GOAL, 'G'), (is_start, shapes::START, 'S')];
        let inset = if node.label.is_empty() { 0.0 } else { 6.2 };
        // A board has no corner to spare.
        if let Some((_, badge, letter)) = badge.into_iter().find(|it| it.0 && !is_board(node)) {
            let size = self.scale.units(LEGIBLE) / shapes::LETTER;
            let place = format!("translate({} {}) scale({size:.3})", x - inset, y - inset);
            let letter = format!(r#"<text class="letter ink-floor" y="3.1">{letter}</text>"#);
            write!(f, r#"<g transform="{place}">{badge}{letter}</g>"#)?;
        }
        let order = if scene.is_ordering() { scene.finished() } else { Vec::new() };
        order.iter().position(|&cell| cell == node.cell).map_or(Ok(()), |index| {
            let (size, number) = (self.scale.units(LEGIBLE), (index + 1).to_string());
            text(f, "number ink-route", (x + 8.0, y + 7.0), size, &number)
        })
    }

    fn label(&self, f: &mut Formatter<'_>, node: &Node, ink: &str) -> fmt::Result {
        let centre = (middle(node.cell.col), middle(node.cell.row));
        let small = self.scale.units(LEGIBLE);
        if !is_board(node) {
            let fitting = (2.0 * DISC - 2.0) / (DIGIT * node.label.len() as f64);
            let size = fitting.min(self.scale.units(15.0)).max(small);
            return text(f, ink, centre, size, &node.label);
        }
        let rows = Vec::from_iter(node.label.split('/').map(|row| Vec::from_iter(row.split(' '))));
        let offset = |at: usize, count: usize| {
            (2.0 * BOARD - 1.0) * ((at as f64 + 0.5) / count as f64 - 0.5)
        };
        for (row, tiles) in rows.iter().enumerate() {
            for (col, tile) in tiles.iter().enumerate().filter(|&(_, &tile)| tile != "0") {
                let place =
                    (centre.0 + offset(col, tiles.len()), centre.1 + offset(row, rows.len()));
                text(f, ink, place, small, tile)?;
            }
        }
        Ok(())
    }
}

fn is_board(node: &Node) -> bool {
    node.label.contains('/')
}

fn rim(node: &Node) -> f64 {
    if is_board(node) { BOARD } else { DISC }
}

fn fill(mark: Mark) -> &'static str {
    match mark {
        Mark::Waiting => "dashed ink-waiting",
        Mark::Examined => "solid ink-examined",
        Mark::Route => "solid ink-route",
        Mark::Wall | Mark::Unseen | Mark::Scanned | Mark::Backtracked => "hairline ink-faint",
    }
}

/// The ink and the width of each edge that the search has gone along.
fn pens(scene: &Scene) -> HashMap<[Point; 2], (&'static str, f64)> {
    if scene.run.diagram() == Diagram::Tree {
        let swapped = scene.last().map(|last| place(last.step));
        let pen = swapped.and_then(|(cell, from)| Some(([from?, cell], ("arrow", 1.2))));
        return pen.into_iter().collect();
    }
    let is_remembered = scene.run.diagram() != Diagram::Path;
    let tree = scene.predecessors().into_iter().filter(|_| is_remembered);
    let mut pens = HashMap::from_iter(tree.map(|(cell, from)| ([from, cell], ("arrow", 1.2))));
    for (path, ink) in [(scene.route(), "route"), (scene.cycle().unwrap_or_default(), "goal")] {
        pens.extend(path.windows(2).map(|pair| ([pair[0], pair[1]], (ink, 1.6))));
    }
    pens
}

/// Whether a straight line between two cells would cross the middle of a third vertex.
fn passes_a_vertex(graph: &Graph, [from, to]: [Point; 2]) -> bool {
    let parts = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
    (1..parts).any(|part| {
        let [row, col] = [(from.row, to.row), (from.col, to.col)]
            .map(|(from, to)| from * (parts - part) + to * part);
        let is_cell = row.is_multiple_of(parts) && col.is_multiple_of(parts);
        is_cell && graph.vertex_at(Point::new(row / parts, col / parts)).is_some()
    })
}

/// A line from rim to rim. An edge from a vertex to itself is a small ring beside it.
fn edge(
    f: &mut Formatter<'_>,
    ends: [&Node; 2],
    (ink, width): (&str, f64),
    is_bent: bool,
    is_arrow: bool,
) -> fmt::Result {
    let [from, to] = ends.map(|node| (middle(node.cell.col), middle(node.cell.row)));
    let stroke = format!(r#"class="stroke ink-{ink}" stroke-width="{width}""#);
    if from == to {
        return write!(f, r#"<circle {stroke} cx="{}" cy="{}" r="3"/>"#, to.0 + 6.0, to.1 + 6.0);
    }
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = across.hypot(down);
    let bend = if is_bent { (length / 2.5).min(20.0) / length } else { 0.0 };
    let via = (from.0.midpoint(to.0) + bend * down, from.1.midpoint(to.1) - bend * across);
    // So far from an end towards `via`, and then so far to the side.
    let near = |(x, y): (f64, f64), along: f64, aside: f64| {
        let length = (via.0 - x).hypot(via.1 - y);
        let (right, down) = ((via.0 - x) / length, (via.1 - y) / length);
        format!("{:.1} {:.1}", x + along * right + aside * down, y + along * down - aside * right)
    };
    if is_board(ends[0]) {
        let (leaves, enters) = (from.0 + BOARD, to.0 - BOARD);
        return write!(f, r#"<path {stroke} d="M{leaves} {} {enters} {}"/>"#, from.1, to.1);
    }
    let base = if is_arrow { DISC + 3.4 } else { DISC };
    let (first, last) = (near(from, DISC, 0.0), near(to, base, 0.0));
    write!(f, r#"<path {stroke} d="M{first}Q{:.1} {:.1} {last}"/>"#, via.0, via.1)?;
    if is_arrow {
        let head = [near(to, DISC, 0.0), near(to, base, 1.7), near(to, base, -1.7)].join(" ");
        write!(f, r#"<path class="solid ink-{ink}" d="M{head}z"/>"#)?;
    }
    Ok(())
}
